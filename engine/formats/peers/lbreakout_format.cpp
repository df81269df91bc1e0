#include "engine/formats/peers/lbreakout.h"

#include "engine/formats/text_input.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace lbreakout {
namespace {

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

class Parser {
public:
    Parser(std::string_view text, Conversion& conversion) : m_lines(text), m_oddities(conversion) {}

    SetText parse()
    {
        // One level past the limit is enough to have the set refused.
        while (!m_fault && !m_lines.atEnd() && m_set.levels.size() <= limits::levels) {
            const std::string_view line = m_lines.next();
            if (trimmed(line).empty())
                m_firstBlank = m_firstBlank.value_or(m_lines.number());
            else if (opensWith(line, "Version:") && m_set.levels.empty())
                m_set.version = trimmed(line.substr(line.find(':') + 1));
            else
                parseLevel(line);
        }
        if (m_set.levels.empty())
            throw FileError(linePlace(m_lines.number()),
                            m_fault.value_or(Message::tr("the set has no level")));
        if (m_fault)
            warnOfTheRest(*m_fault);
        return std::move(m_set);
    }

private:
    void warnOfTheRest(const Message& fault)
    {
        const int line = m_lines.number();
        int ignored = m_isInLevel ? 1 : 0;
        while (!m_lines.atEnd())
            ignored += opensWith(m_lines.next(), "Level:") ? 1 : 0;
        m_oddities.add(line,
                       ignored == 0
                           ? Message::tr("the text after the last level is ignored, as in the game")
                           : Message::tr("%1; as in the game, the set ends after level %2 of %3")
                                 .arg(fault, m_set.levels.size(), m_set.levels.size() + ignored));
    }

    /// Empty from the first fault on.
    std::string_view nextLine()
    {
        if (!m_fault && m_lines.atEnd())
            m_fault = Message::tr("the set breaks off in level %1").arg(m_set.levels.size() + 1);
        return m_fault ? std::string_view() : m_lines.next();
    }

    void expect(std::string_view keyword, std::string_view line)
    {
        if (!m_fault && !opensWith(line, keyword))
            m_fault = Message::tr("expected %1, not %2").arg(inQuotes(keyword), inQuotes(line));
        else if (!m_fault && !line.starts_with(keyword))
            m_oddities.addEarlyEnd(m_lines.number(),
                                   Message::tr("this spelling of %1").arg(inQuotes(keyword)));
    }

    Rows parseRows(std::string_view keyword)
    {
        expect(keyword, nextLine());
        Rows block;
        for (std::string_view& row : block) {
            row = nextLine();
            if (row.size() < columns && m_lines.atEnd())
                nextLine();
            if (row.size() < columns && !m_fault)
                m_fault =
                    Message::tr("this row has %1 characters; each of the 18 after %2 needs 14")
                        .arg(row.size(), inQuotes(keyword));
        }
        return block;
    }

    void parseLevel(std::string_view heading)
    {
        LevelText level{m_lines.number()};
        expect("Level:", heading);
        m_isInLevel = !m_fault;
        level.author = nextLine();
        level.title = nextLine();
        level.bricks = parseRows("Bricks:");
        level.bonuses = parseRows("Bonus:");
        if (m_fault)
            return;
        if (const std::optional<int> blank = std::exchange(m_firstBlank, {}))
            m_oddities.addEarlyEnd(*blank, Message::tr("this blank line"));
        level.whole = {std::to_address(heading.begin()),
                       std::to_address(level.bonuses.back().end())};
        m_set.levels.push_back(level);
    }

    Lines m_lines;
    Oddities m_oddities;
    SetText m_set;
    std::optional<Message> m_fault;  ///< Of the line last taken.
    std::optional<int> m_firstBlank; ///< Since the last level.
    bool m_isInLevel = false;
};

bool isMark(char code)
{
    return book().blanks.find(code) == std::string_view::npos;
}

/// In the game a brick that grows on an empty cell gets that cell's bonus. Here it gets none, and
/// some levels have no other way through their soft walls, so the growing brick drops it instead.
bool handToGrower(GameCell cell, Level& level, SetBuilder& set)
{
    const auto isSoft = [](const Block& block) {
        return block.kind == "soft wall" || block.kind == "chaos wall";
    };
    if (std::ranges::none_of(level.blocks, isSoft))
        return false;
    const Vec2 size = book().cell();
    for (Block& block : level.blocks) {
        const Vec2 step{cell.column - block.x / size.x, cell.row - block.y / size.y};
        if (std::max(std::abs(step.x), std::abs(step.y)) == 1 && block.kind == "growing" &&
            block.drop.empty()) {
            set.setDrop(block, "m");
            block.properties = {{acrossKey, step.x}, {downKey, step.y}};
            return true;
        }
    }
    return false;
}

void readLevel(const LevelText& text, bool isFileUtf8, SetBuilder& set, Conversion& conversion)
{
    const std::string place = linePlace(text.line);
    Level& level = set.addLevel(place);
    level.author = text.author;
    level.name = text.title;
    std::vector<GameCell> looseEnergyBalls;
    for (int row = 0; row < rows; ++row) {
        const std::string bricks = cellsOf(text.bricks[row], isFileUtf8);
        const std::string bonuses = cellsOf(text.bonuses[row], isFileUtf8);
        for (const std::string_view cells : {std::string_view(bricks), std::string_view(bonuses)})
            conversion.note(
                Message::tr("a character past the 14th column is ignored, as in the game"),
                static_cast<int>(std::ranges::count_if(cells.substr(columns), isMark)));
        for (int column = 0; column < columns; ++column) {
            Block* block = set.addCell({row, column}, QLatin1Char(bricks[column]), place);
            if (!isMark(bonuses[column]))
                continue;
            if (const std::string bonus(1, bonuses[column]); !book().findItem(bonus))
                conversion.note(
                    Message::tr("an unknown character is taken as empty, as in the game"));
            else if (block)
                set.setDrop(*block, bonus);
            else if (bonus == "m")
                looseEnergyBalls.push_back({row, column});
            else
                conversion.note(Message::tr("a bonus on an empty cell is left out"));
        }
    }
    for (const GameCell cell : looseEnergyBalls)
        conversion.note(
            handToGrower(cell, level, set)
                ? Message::tr(
                      "an energy ball on an empty cell is dropped by the growing brick beside it")
                : Message::tr("a bonus on an empty cell is left out"));
}

Pack read(Source& source, Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    const SetText parsed = parse(text, conversion);
    const bool isFileUtf8 = QByteArrayView(source.bytes).isValidUtf8();
    SetBuilder set(book(), source, conversion);
    for (std::size_t done = 0; const LevelText& level : parsed.levels) {
        readLevel(level, isFileUtf8, set, conversion);
        conversion.step(++done, parsed.levels.size());
    }
    Pack pack = set.finish();
    if (parsed.version)
        pack.properties[versionKey] = std::string(*parsed.version);
    return pack;
}

} // namespace

SetText parse(std::string_view text, Conversion& conversion)
{
    return Parser(text, conversion).parse();
}

std::string cellsOf(std::string_view row, bool isFileUtf8)
{
    if (isFileUtf8)
        return std::string(row);
    std::string cells;
    // Not toLatin1(), whose "?" for other letters is a bonus.
    for (const QChar letter : QString::fromUtf8(QByteArrayView(row)).leftJustified(columns, u'.'))
        cells += static_cast<char>(std::min<char16_t>(letter.unicode(), 0xff));
    return cells;
}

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
            .codeBook = lbreakout::book,
            .writeLike = lbreakout::writeLike};
}

} // namespace ringbrick
