#include "engine/formats/format.h"

#include "engine/formats/cell_grid.h"
#include "engine/formats/peers/code_book.h"
#include "engine/formats/text_input.h"
#include "engine/text/text.h"

// The level sets of LBreakout2 and LBreakoutHD.

namespace ringbrick {
namespace lbreakout {
namespace {

constexpr int columns = 14;
constexpr int rows = 18;
constexpr Vec2 cell{40, 20};
constexpr auto versionKey = "lbreakout.version";

using Rows = std::array<std::string_view, rows>;

std::vector<CodeBook::Twin> twins()
{
    return {{"0", Item::Points, 200},        {"1", Item::Points, 500},
            {"2", Item::Points, 1'000},      {"3", Item::Points, 2'000},
            {"4", Item::Points, 5'000},      {"5", Item::Points, 10'000},
            {"b", effectNamed("extraBall")}, {"g", effectNamed("gold")},
            {"f", effectNamed("freeze")},    {"j", effectNamed("collect")},
            {"d", effectNamed("darkness")},  {"c", effectNamed("scatter")},
            {"~", effectNamed("ghost")},     {"!", effectNamed("cancel")},
            {"&", effectNamed("extend")},    {"W", effectNamed("weak")},
            {"}", effectNamed("magnet")},    {"{", effectNamed("badMagnet")}};
}

const CodeBook& book()
{
    static const CodeBook codes = [] {
        const auto healing = [](const char* name, Color color, int hits) {
            return Kind{.name = name,
                        .color = color,
                        .hits = hits,
                        .score = 100 * hits,
                        .regenerates = 4,
                        .staysBroken = true};
        };
        const auto wall = [](const char* name, Color color) {
            return Kind{.name = name, .color = color, .indestructible = true};
        };
        const Message healsLess =
            Message::tr("a healing brick regains only the hits that it starts with");
        const auto healsTo3 = [](Kind& kind) { kind.healsTo = 3; };
        CodeBook all{"lbreakout"};
        const std::array names = {"red",  "orange", "yellow", "green",
                                  "cyan", "blue",   "purple", "pink"};
        for (int index = 0; index < std::ssize(names); ++index)
            all.bricks.push_back(
                {static_cast<char>('d' + index), {names[index], distinctColor(index)}});
        for (int index = 2; index < std::ssize(names); ++index)
            all.bricks.push_back({static_cast<char>('D' + index),
                                  {std::string("grown ") + names[index], distinctColor(index)}});
        all.bricks.insert(
            all.bricks.end(),
            {{'E', wall("wall", {0x6b, 0x73, 0x82})},
             {'#', wall("soft wall", {0x8b, 0x93, 0xa1}),
              Message::tr("a wall that the energy ball would remove stands up to everything"),
              [](Kind& kind) { kind.soft = true; }},
             {'@', wall("chaos wall", {0x8f, 0x86, 0xa8}),
              Message::tr("a wall with random rebounds bounces as any other"),
              [](Kind& kind) { kind.soft = kind.scatters = true; }},
             {'a', {"strong 1", {0x9f, 0xb4, 0xc8}, 1, 100}},
             {'b', {"strong 2", {0x5f, 0x8f, 0xb8}, 2, 200}},
             {'c', {"strong 3", {0x35, 0x62, 0x94}, 3, 300}},
             {'v',
              {.name = "invisible",
               .color = {0xc4, 0xb5, 0xfd},
               .hits = 3,
               .score = 400,
               .hidden = true}},
             {'x', healing("healing 1", {0x9c, 0xc0, 0x5a}, 1), healsLess, healsTo3},
             {'y', healing("healing 2", {0x7a, 0xa5, 0x3e}, 2), healsLess, healsTo3},
             {'z', healing("healing 3", {0x5f, 0x8f, 0x2f}, 3)},
             {'*', {.name = "explosive", .color = {0xc2, 0x41, 0x0c}, .explosive = true}},
             {'!',
              {"growing", {0x1f, 0x9e, 0x9e}},
              Message::tr("a brick that would grow new ones around it is a plain one"),
              [](Kind& kind) { kind.grows = true; }}});
        all.items = {{"1", "points"},    {"+", "wide"},   {"-", "narrow"}, {"l", "life"},
                     {"b", "multiball"}, {"s", "sticky"}, {"m", "pierce"}, {"w", "shield"},
                     {"p", "laser"},     {">", "fast"},   {"<", "slow"},   {"?", "random"},
                     {"*", "bomb"}};
        for (const char code : std::string_view("02345gfjdc~!&W}{"))
            all.items.push_back({{code}, {}, code >= '0' && code <= '5'});
        all.twins = twins();
        return all;
    }();
    return codes;
}

/// The field within the walls, with the paddle's top where that game has it.
LevelSettings usualSettings()
{
    return {.arena = {ArenaShape::Rect, columns * cell.x, 456},
            .chosen = {.ballRadius = 6,
                       .ballSpeed = 300,
                       .paddleWidth = 72,
                       .paddleHeight = 12,
                       .gridWidth = cell.x,
                       .gridHeight = cell.y}};
}

bool opensWith(std::string_view line, std::string_view keyword)
{
    return looselyEqual(trimmed(line).substr(0, keyword.size()), keyword);
}

bool recognises(std::string_view /*bytes*/, std::string_view text)
{
    Lines lines(trimmed(text));
    if (opensWith(text, "Version:"))
        lines.next();
    const bool hasLevel = opensWith(lines.next(), "Level:");
    lines.next();
    lines.next();
    // A grid may have "Level: 1" for its title.
    return opensWith(text, "Version:") ||
           (hasLevel && (looselyEqual(Lines(trimmed(text)).next(), "Level:") ||
                         opensWith(lines.next(), "Bricks:")));
}

class Reader {
public:
    Reader(std::string_view text, Conversion& conversion)
        : m_size(text.size()), m_lines(text), m_conversion(conversion)
    {
    }

    Pack read()
    {
        while (!m_lines.atEnd()) {
            const std::string_view line = m_lines.next();
            if (trimmed(line).empty())
                continue;
            if (opensWith(line, "Level:"))
                readLevel();
            else if (opensWith(line, "Version:") && m_pack.pack().levels.empty())
                m_pack.pack().properties[versionKey] =
                    std::string(trimmed(line.substr(line.find(':') + 1)));
            else
                fail(Message::tr("expected %1, not %2").arg(inQuotes("Level:"), inQuotes(line)));
            m_conversion.step(m_size - m_lines.bytesLeft(), m_size);
        }
        if (m_pack.pack().levels.empty())
            fail(Message::tr("the set has no level"));
        return std::move(m_pack.pack());
    }

private:
    [[noreturn]] void fail(const std::string& cause) const
    {
        throw FileError(linePlace(m_lines.number()), cause);
    }

    std::string_view nextLine()
    {
        if (m_lines.atEnd())
            fail(Message::tr("the set breaks off in level %1").arg(m_pack.pack().levels.size()));
        return m_lines.next();
    }

    Rows readRows(std::string_view keyword)
    {
        if (const std::string_view line = nextLine(); !opensWith(line, keyword))
            fail(Message::tr("expected %1, not %2").arg(inQuotes(keyword), inQuotes(line)));
        Rows block;
        for (std::string_view& row : block) {
            row = nextLine();
            if (row.size() < columns && m_lines.atEnd())
                nextLine();
            if (row.size() < columns)
                fail(Message::tr("this row has %1 characters; each of the 18 after %2 needs 14")
                         .arg(row.size(), inQuotes(keyword)));
            m_conversion.note(
                Message::tr("a character past the 14th column is ignored, as in the game"),
                static_cast<int>(std::ranges::count_if(row.substr(columns), isMark)));
        }
        return block;
    }

    static bool isMark(char code) { return code != '.' && code != ' ' && code != '\t'; }

    void readLevel()
    {
        const std::string place = linePlace(m_lines.number());
        Level& level = m_pack.addLevel(usualSettings(), place);
        level.author = nextLine();
        level.name = nextLine();
        const Rows bricks = readRows("Bricks:");
        const Rows bonuses = readRows("Bonus:");
        int strayBonuses = 0;
        for (int index = 0; index < rows * columns; ++index) {
            const auto [row, column] = std::div(index, columns);
            const char code = bricks[row][column];
            const std::string bonus(1, bonuses[row][column]);
            const std::string* kind =
                isMark(code) ? book().kindFor(code, m_pack, m_conversion) : nullptr;
            const bool hasBonus = isMark(bonus[0]) && book().hasItem(bonus);
            if ((isMark(code) && !kind) || (isMark(bonus[0]) && !hasBonus))
                m_conversion.note(
                    Message::tr("an unknown character is taken as empty, as in the game"));
            strayBonuses += hasBonus && !kind ? 1 : 0;
            if (!kind)
                continue;
            Block& block =
                m_pack.addBlock({column * cell.x, row * cell.y, cell.x, cell.y, *kind}, place);
            if (hasBonus)
                book().setDrop(block, bonus, m_conversion);
        }
        m_conversion.note(Message::tr("a bonus on an empty cell is left out"), strayBonuses);
    }

    std::size_t m_size;
    Lines m_lines;
    Conversion& m_conversion;
    PackBuilder m_pack;
};

Pack read(Source& source, Conversion& conversion)
{
    return Reader(lenientText(source.bytes), conversion).read();
}

std::string oneLine(std::string text)
{
    std::ranges::replace_if(
        text, [](char byte) { return byte == '\n' || byte == '\r' || byte == 0; }, ' ');
    return text + '\n';
}

QByteArray write(const Pack& pack, const ExportOptions& /*options*/, Conversion& conversion)
{
    const auto kept = pack.properties.find(versionKey);
    const auto* version =
        kept == pack.properties.end() ? nullptr : std::get_if<std::string>(&kept->second);
    std::string text = "Version: " + oneLine(version ? *version : "1.00");
    const KindIndex kinds(pack.kinds);
    for (std::size_t done = 0; const Level& level : pack.levels) {
        conversion.step(done++, pack.levels.size());
        CodeBook::noteSettings(level, usualSettings(), conversion);
        const CellGrid grid = cellGridOf(level, columns, rows, conversion);
        std::string bricks;
        std::string bonuses;
        for (const Block* block : grid.cells) {
            const std::string bonus =
                block ? book().itemCodeFor(*block, pack.items, conversion) : std::string();
            conversion.note(Message::tr("a drop with a code that the game lacks is left out"),
                            bonus.empty() || book().hasItem(bonus) ? 0 : 1);
            bricks += block ? book().codeFor(kinds.at(block->kind), conversion) : '.';
            bonuses += book().hasItem(bonus) ? bonus : ".";
            if (bricks.size() % (columns + 1) == columns) {
                bricks += '\n';
                bonuses += '\n';
            }
        }
        text.append("Level:\n")
            .append(oneLine(level.author.empty() ? pack.author : level.author))
            .append(oneLine(level.name));
        text.append("Bricks:\n").append(bricks).append("Bonus:\n").append(bonuses);
    }
    return QByteArray::fromStdString(text);
}

} // namespace
} // namespace lbreakout

Format lbreakoutFormat()
{
    return {.id = "lbreakout",
            .label = QT_TRANSLATE_NOOP("Format", "LBreakout level set"),
            .extension = "",
            .isGrid = true,
            .isStill = true,
            .recognises = lbreakout::recognises,
            .read = lbreakout::read,
            .writePack = lbreakout::write,
            .codeBook = lbreakout::book};
}

} // namespace ringbrick
