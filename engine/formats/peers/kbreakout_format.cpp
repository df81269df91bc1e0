#include "engine/formats/format.h"

#include "engine/formats/cell_grid.h"
#include "engine/formats/peers/code_book.h"
#include "engine/formats/text_input.h"
#include "engine/formats/xml.h"
#include "engine/game/random.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <QXmlStreamWriter>

// KBreakOut's level sets: XML, or an older INI form.

namespace ringbrick {
namespace kbreakout {
namespace {

constexpr int columns = 20;
constexpr int rows = 23; ///< The paddle has the 24th.
constexpr Vec2 cell{30, 15};

const CodeBook& book()
{
    static const CodeBook codes{
        "kbreakout",
        {{'1', {"red", distinctColor(0)}},
         {'2', {"blue", distinctColor(5)}},
         {'3', {"green", distinctColor(3)}},
         {'4', {"yellow", distinctColor(2)}},
         {'5', {"purple", distinctColor(6)}},
         {'6', {"orange", distinctColor(1)}},
         {'m', {"strong", {0x35, 0x62, 0x94}, 3, 150}},
         {'u',
          {.name = "unbreakable", .color = {0x8b, 0x93, 0xa1}, .indestructible = true},
          {},
          [](Kind& kind) { kind.soft = true; }},
         {'x',
          {.name = "exploding", .color = {0xc2, 0x41, 0x0c}, .explosive = true},
          Message::tr(
              "an exploding brick takes eight neighbours, not four, and spares unbreakable ones")},
         {'h',
          {.name = "hidden", .color = {0xc4, 0xb5, 0xfd}, .hidden = true},
          Message::tr("a hidden brick must be broken even if it was never found")}},
        {{"Gift500Points", "points"},
         {"Gift100Points", {}, true},
         {"Gift200Points", {}, true},
         {"Gift1000Points", {}, true},
         {"GiftAddLife", "life"},
         {"GiftSplitBall", "multiball"},
         {"GiftAddBall", "multiball"},
         {"GiftEnlargeBar", "wide"},
         {"GiftShrinkBar", "narrow"},
         {"GiftStickyBar", "sticky"},
         {"GiftIncreaseSpeed", "fast"},
         {"GiftDecreaseSpeed", "slow"},
         {"GiftUnstoppableBall", "pierce"},
         {"GiftBurningBall", "bomb"}},
        {{"Gift100Points", Item::Points, 100},
         {"Gift200Points", Item::Points, 200},
         {"Gift500Points", Item::Points, 500},
         {"Gift1000Points", Item::Points, 1'000},
         {"GiftAddBall", effectNamed("extraBall")},
         {"GiftLoseLife", effectNamed("loseLife")},
         {"GiftNextLevel", effectNamed("win")},
         {"GiftMagicEye", effectNamed("reveal")},
         {"GiftMagicWand", effectNamed("soften")},
         {"GiftMoreExplosion", effectNamed("kindle")}}};
    return codes;
}

LevelSettings usualSettings()
{
    return {.arena = {ArenaShape::Rect, columns * cell.x, 375},
            .chosen = {.ballRadius = 5,
                       .ballSpeed = 250,
                       .paddleWidth = 60,
                       .paddleHeight = 10,
                       .gridWidth = cell.x,
                       .gridHeight = cell.y}};
}

bool isSection(std::string_view line)
{
    return looselyEqual(trimmed(line).substr(0, 6), "[level") && trimmed(line).ends_with(']') &&
           trimmed(line).find(' ') == std::string_view::npos;
}

bool isIniComment(std::string_view line)
{
    return trimmed(line).empty() || trimmed(line).starts_with('#');
}

bool isIni(std::string_view text)
{
    for (Lines lines(text); !lines.atEnd();) {
        if (const std::string_view line = lines.next(); !isIniComment(line))
            return isSection(line);
    }
    return false;
}

bool recognises(std::string_view /*bytes*/, std::string_view text)
{
    // The game does not look at the root's name.
    const std::string root = xmlRootName(text);
    return root == "KBreakOutLevelSet" ||
           (!root.empty() && text.find("<Level") != std::string_view::npos) || isIni(text);
}

Element parseIni(std::string_view text)
{
    Element set;
    ElementTally tally;
    for (Lines lines(text); !lines.atEnd();) {
        const std::string_view line = lines.next();
        const std::string key(trimmed(line.substr(0, line.find('='))));
        const std::string value(trimmed(line.substr(line.find('=') + 1)));
        const bool isEntry = line.find('=') != std::string_view::npos && !set.children.empty();
        if (const auto fault = isIniComment(line) ? std::nullopt : tally.add(2))
            throw FileError(linePlace(lines.number()), *fault);
        if (isSection(line) && set.children.size() <= limits::levels)
            set.children.push_back({.name = "Level", .line = lines.number()});
        else if (isEntry && key.starts_with("line"))
            set.children.back().children.push_back(
                {"Line", {{"Number", key.substr(4)}}, value, {}, lines.number()});
        else if (isEntry && key.starts_with("Gift"))
            set.children.back().children.push_back(
                {"Gift", {{"Type", key}, {"Count", value}}, {}, {}, lines.number()});
        else if (!isIniComment(line) && !isSection(line))
            throw FileError(
                linePlace(lines.number()),
                Message::tr("expected [levelN], lineN= or a gift, not %1").arg(inQuotes(line)));
    }
    return set;
}

/// Each value may be an attribute or a child; this makes them all attributes.
Element flattened(const Element& element)
{
    Element flat{element.name, element.attributes, element.text, {}, element.line};
    for (const Element& child : element.children)
        flat.attributes.add(child.name, child.text);
    return flat;
}

Message unknown(const Element& element)
{
    return Message::tr("the unknown element %1 is ignored").arg(inQuotes(element.name));
}

class LevelReader {
public:
    LevelReader(const Element& source, PackBuilder& pack, Conversion& conversion)
        : m_pack(pack), m_level(pack.addLevel(usualSettings(), source.place())),
          m_conversion(conversion), m_random(pack.pack().levels.size())
    {
        m_level.name = source.child("Name") && !source.find("Name") ? source.child("Name")->text
                                                                    : source.attribute("Name");
        m_level.author = source.attribute("Author");
        for (const Element& child : source.children) {
            if (child.name == "Line")
                readLine(flattened(child));
            else if (child.name == "Gift")
                readGift(flattened(child));
            else if (child.name != "Name")
                conversion.note(unknown(child));
        }
    }

private:
    void readLine(const Element& line)
    {
        m_row = static_cast<int>(line.whole("Number", 1, 1'000, m_row + 1));
        std::string_view codes = line.find("Bricks").value_or(line.text);
        codes = codes.find('\n') == std::string_view::npos ? codes : trimmed(codes);
        const QString letters = QString::fromUtf8(QByteArrayView(codes));
        const std::string place = line.place();
        for (int column = 0; column < letters.size(); ++column) {
            if (letters[column] == u'-')
                continue;
            if (column >= 1'000)
                line.fail(Message::tr("the row is longer than the limit of 1000"));
            const std::string* kind =
                book().kindFor(letters[column].toLatin1(), m_pack, m_conversion);
            m_conversion.note(Message::tr("an unknown character is a plain brick, as in the game"),
                              kind ? 0 : 1);
            m_conversion.note(Message::tr("a brick lies beyond the 20 × 23 cells"),
                              column >= columns || m_row > rows ? 1 : 0);
            m_conversion.note(Message::tr("a brick lies on another, as two lines have one number"),
                              m_blockAt.contains({column + 1, m_row}) ? 1 : 0);
            m_blockAt[{column + 1, m_row}] = m_level.blocks.size();
            m_giftless.push_back(m_level.blocks.size());
            m_pack.addBlock({column * cell.x, (m_row - 1) * cell.y, cell.x, cell.y,
                             kind ? *kind : *book().kindFor('1', m_pack, m_conversion)},
                            place);
        }
    }

    void readGift(Element gift)
    {
        const std::string text(trimmed(gift.text));
        const std::string type(gift.find("Type") ? trimmed(*gift.find("Type")) : text);
        if (gift.find("Type") && !text.empty())
            gift.attributes.add(text.find(',') == std::string::npos ? "Count" : "Position", text);
        if (type.empty())
            gift.fail(Message::tr("a gift needs a \"Type\""));
        if (const auto fault = nameFault(book().format + ':' + type))
            gift.fail(*fault);
        auto count = static_cast<int>(gift.whole("Count", 0, limits::bricksInLevel, 1));
        if (count == 1 && gift.find("Position")) {
            placeGift(gift, type);
            return;
        }
        while (count > 0 && !m_giftless.empty()) {
            std::swap(m_giftless[m_random.below(static_cast<int>(m_giftless.size()))],
                      m_giftless.back());
            Block& block = m_level.blocks[m_giftless.back()];
            m_giftless.pop_back();
            if (block.drop.empty() && block.kind != "unbreakable") {
                book().setDrop(block, type, m_conversion);
                m_conversion.note(Message::tr(
                    "a gift that the game puts on another brick each time is put on one for good"));
                --count;
            }
        }
        m_conversion.note(Message::tr("a gift with no brick to hold it is left out"), count);
    }

    void placeGift(const Element& gift, const std::string& type)
    {
        const QStringList parts = QString::fromStdString(gift.attribute("Position")).split(u',');
        const std::pair place(parts.value(0).toInt(), parts.value(1).toInt());
        if (parts.size() != 2 || place.first < 1 || place.second < 1)
            gift.fail(Message::tr("expected a position as column,row, not %1")
                          .arg(inQuotes(gift.attribute("Position"))));
        const auto found = m_blockAt.find(place);
        if (found == m_blockAt.end() || !m_level.blocks[found->second].drop.empty())
            m_conversion.note(Message::tr("a gift with no brick to hold it is left out"));
        else
            book().setDrop(m_level.blocks[found->second], type, m_conversion);
    }

    PackBuilder& m_pack;
    Level& m_level;
    Conversion& m_conversion;
    Random m_random;
    int m_row = 0;
    std::map<std::pair<int, int>, std::size_t> m_blockAt;
    std::vector<std::size_t> m_giftless;
};

Pack read(Source& source, Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    const Element set = isIni(text) ? parseIni(text) : parseXml(text);
    PackBuilder pack;
    for (std::size_t done = 0; const Element& level : set.children) {
        conversion.step(done++, set.children.size());
        if (level.name == "Level")
            const LevelReader reader(level, pack, conversion);
        else
            conversion.note(unknown(level));
    }
    if (pack.pack().levels.empty())
        set.fail(Message::tr("the set has no <Level>"));
    return std::move(pack.pack());
}

void writeLevel(QXmlStreamWriter& xml, const Level& level, const KindIndex& kinds,
                const OwnItems& items, Conversion& conversion)
{
    CodeBook::noteSettings(level, usualSettings(), conversion);
    const CellGrid grid = cellGridOf(level, columns, rows, conversion);
    conversion.note(Message::tr("the game ends at a level without bricks"),
                    std::ranges::count(grid.cells, nullptr) == std::ssize(grid.cells) ? 1 : 0);
    xml.writeStartElement("Level");
    xml.writeAttribute("Name", xmlText(level.name));
    if (!level.author.empty())
        xml.writeAttribute("Author", xmlText(level.author));
    std::vector<std::pair<std::string, QString>> gifts;
    for (int row = 0; row < rows; ++row) {
        QString codes;
        for (int column = 0; column < columns; ++column) {
            const Block* block = grid.at(column, row);
            codes += QLatin1Char(block ? book().codeFor(kinds.at(block->kind), conversion) : '-');
            if (const std::string gift = block ? book().itemCodeFor(*block, items, conversion) : "";
                !gift.empty())
                gifts.emplace_back(gift, QString("%1,%2").arg(column + 1).arg(row + 1));
        }
        if (codes.count(u'-') == columns)
            continue;
        xml.writeStartElement("Line");
        xml.writeAttribute("Number", QString::number(row + 1));
        xml.writeCharacters(codes);
        xml.writeEndElement();
    }
    for (const auto& [type, position] : gifts) {
        xml.writeEmptyElement("Gift");
        xml.writeAttribute("Type", xmlText(type));
        xml.writeAttribute("Count", "1");
        xml.writeAttribute("Position", position);
    }
    xml.writeEndElement();
}

QByteArray write(const Pack& pack, const ExportOptions& /*options*/, Conversion& conversion)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("KBreakOutLevelSet");
    const KindIndex kinds(pack.kinds);
    for (std::size_t done = 0; const Level& level : pack.levels) {
        conversion.step(done++, pack.levels.size());
        writeLevel(xml, level, kinds, pack.items, conversion);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace
} // namespace kbreakout

Format kbreakoutFormat()
{
    return {.id = "kbreakout",
            .label = QT_TRANSLATE_NOOP("Format", "KBreakOut level set"),
            .extension = "levelset",
            .isGrid = true,
            .isStill = true,
            .recognises = kbreakout::recognises,
            .read = kbreakout::read,
            .writePack = kbreakout::write,
            .codeBook = kbreakout::book};
}

} // namespace ringbrick
