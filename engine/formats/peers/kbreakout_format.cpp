#include "engine/formats/peers/kbreakout.h"

#include "engine/formats/text_input.h"
#include "engine/formats/xml.h"
#include "engine/game/random.h"
#include "engine/level/limits.h"

#include <QFileInfo>

namespace ringbrick {
namespace kbreakout {
namespace {

constexpr int mostCellsAcross = 1'000;

bool recognises(std::string_view /*bytes*/, std::string_view text)
{
    const auto has = [&](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    // The game does not look at the root's name.
    const std::string root = xmlRootName(text);
    return root == "KBreakOutLevelSet" ||
           (!root.empty() && has("<Level") && (has("<Line>") || has("<Line ") || has("<Line\n"))) ||
           isIni(text);
}

Message unknown(const Element& element)
{
    return Message::tr("the unknown element %1 is ignored").arg(inQuotes(element.name));
}

std::optional<int> wholeNumberIn(std::string_view text)
{
    bool isNumber = false;
    const int number = QByteArrayView(trimmed(text)).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<GameCell> positionIn(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const int column = wholeNumberIn(text.substr(0, comma)).value_or(0);
    const int row = wholeNumberIn(text.substr(comma + 1)).value_or(0);
    if (comma == std::string_view::npos || column < 1 || row < 1)
        return std::nullopt;
    return GameCell{row - 1, column - 1};
}

class LevelReader {
public:
    /// `seed` chooses the bricks for the gifts that have no position.
    LevelReader(const Element& source, std::uint64_t seed, SetBuilder& set, Oddities& oddities,
                Conversion& conversion)
        : m_set(set), m_level(set.addLevel(source.place())), m_oddities(oddities),
          m_conversion(conversion), m_random(seed), m_text{&source}
    {
    }

    LevelText read()
    {
        const Element& source = *m_text.element;
        m_level.name = valueOf(source, "Name").value_or("");
        m_level.author = source.attribute("Author");
        for (const Element& child : source.children) {
            if (child.name == "Line")
                readLine(child);
            else if (child.name == "Gift")
                readGift(child);
            else if (child.name != "Name" && child.name != "Unreached")
                m_conversion.note(unknown(child));
        }
        for (const Brick& brick : m_bricks) {
            if (brick.gift)
                m_text.gifts[*brick.gift].holders.push_back(brick.cell);
        }
        return std::move(m_text);
    }

private:
    /// Of the block with the same index.
    struct Brick {
        GameCell cell;
        std::optional<std::size_t> gift;
    };

    /// As in the game, what is no number is 0.
    int numberIn(const Element& element, std::string_view text)
    {
        const std::optional<int> number = wholeNumberIn(text);
        if (!number)
            m_oddities.add(element.line,
                           Message::tr("%1 is no whole number, and is taken for 0, as in the game")
                               .arg(inQuotes(text)));
        return number.value_or(0);
    }

    void readLine(const Element& line)
    {
        const std::optional<std::string_view> stated = valueOf(line, "Number");
        m_number = stated ? numberIn(line, *stated) : m_number + 1;
        if (m_number < -mostCellsAcross || m_number > mostCellsAcross)
            line.fail(Message::tr("the row's number is past the limit of 1000"));
        std::string_view codes = valueOf(line, "Bricks").value_or(line.text);
        if (codes.find('\n') != std::string_view::npos || trimmed(codes).empty())
            codes = trimmed(codes);
        const QString letters = QString::fromUtf8(QByteArrayView(codes));
        m_text.lines.push_back({&line, m_number - 1, letters});
        const std::string place = line.place();
        for (int column = 0; column < letters.size(); ++column) {
            const GameCell cell{m_number - 1, column};
            if (!m_set.addCell(cell, letters[column], place))
                continue;
            if (column >= mostCellsAcross)
                line.fail(Message::tr("the row is longer than the limit of 1000"));
            if (column >= book().columns || cell.row < 0 || cell.row >= book().rows)
                m_conversion.note(Message::tr("a brick lies beyond the 20 × 23 cells"));
            if (!m_brickAt.insert_or_assign(cell, m_bricks.size()).second)
                m_conversion.note(
                    Message::tr("a brick lies on another, as two lines have one number"));
            m_undrawn.push_back(m_bricks.size());
            m_bricks.push_back({cell});
        }
    }

    void readGift(const Element& element)
    {
        const std::optional<std::string_view> type = valueOf(element, "Type");
        const std::string_view text = type ? trimmed(element.text) : std::string_view();
        const std::optional<std::string_view> count = valueOf(element, "Count");
        const std::string_view position =
            valueOf(element, "Position")
                .value_or(text.find(',') == std::string_view::npos ? "" : text);
        GiftText gift{&element, std::string(trimmed(type.value_or(element.text))),
                      count ? numberIn(element, *count) : wholeNumberIn(text).value_or(1),
                      positionIn(position)};
        if (const auto fault = nameFault(book().format + ':' + gift.type))
            element.fail(*fault);
        const bool hasPosition = gift.count == 1 && !position.empty();
        if (gift.type.empty()) {
            m_oddities.add(element.line, Message::tr("a gift without a \"Type\" is ignored"));
        } else if (hasPosition && !gift.position) {
            m_oddities.add(element.line,
                           Message::tr("a gift is ignored, as its position %1 is not column,row")
                               .arg(inQuotes(position)));
        } else {
            m_text.gifts.push_back(gift);
            if (hasPosition && gift.position)
                place(m_text.gifts.size() - 1, *gift.position);
            else
                scatter(m_text.gifts.size() - 1, std::clamp(gift.count, 0, limits::bricksInLevel));
        }
    }

    /// Returns the gift that the brick had.
    std::optional<std::size_t> give(std::size_t gift, std::size_t brick)
    {
        m_set.setDrop(m_level.blocks[brick], m_text.gifts[gift].type);
        return std::exchange(m_bricks[brick].gift, gift);
    }

    void scatter(std::size_t gift, int count)
    {
        while (count > 0 && !m_undrawn.empty()) {
            std::swap(m_undrawn[m_random.below(static_cast<int>(m_undrawn.size()))],
                      m_undrawn.back());
            const std::size_t brick = m_undrawn.back();
            m_undrawn.pop_back();
            const bool isCovered = m_brickAt.at(m_bricks[brick].cell) != brick;
            if (!isCovered && !m_bricks[brick].gift &&
                m_level.blocks[brick].kind != "unbreakable") {
                give(gift, brick);
                m_conversion.note(Message::tr(
                    "a gift that the game puts on another brick each time is put on one for good"));
                --count;
            }
        }
        m_conversion.note(Message::tr("a gift with no brick to hold it is left out"), count);
    }

    /// As in the game, a gift that is there already moves to another brick.
    void place(std::size_t gift, GameCell cell)
    {
        const auto found = m_brickAt.find(cell);
        if (found == m_brickAt.end())
            m_conversion.note(Message::tr("a gift with no brick to hold it is left out"));
        else if (const std::optional<std::size_t> ousted = give(gift, found->second))
            scatter(*ousted, 1);
    }

    SetBuilder& m_set;
    Level& m_level;
    Oddities& m_oddities;
    Conversion& m_conversion;
    Random m_random;
    LevelText m_text;
    int m_number = 0; ///< Of the last line.
    std::vector<Brick> m_bricks;
    std::map<GameCell, std::size_t> m_brickAt;
    std::vector<std::size_t> m_undrawn; ///< The bricks that chance has yet to pick.
};

/// The game counts every node in the root as a level, and ends at one that is none.
void warnOfEarlyEnd(std::string_view text, const Element& root, Oddities& oddities)
{
    std::size_t from = root.inside.from;
    for (const Element& child : root.children) {
        if (child.name != "Level")
            continue;
        if (const std::string_view between = trimmed(Span(from, child.span.from).in(text));
            !between.empty()) {
            const auto lines = std::ranges::count(
                Span(Span::of(between, text).from, child.span.from).in(text), '\n');
            oddities.addEarlyEnd(child.line - static_cast<int>(lines),
                                 Message::tr("this text, which is no <Level>"));
            return;
        }
        from = child.span.to;
    }
}

Pack read(Source& source, Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    Oddities oddities(conversion);
    if (isIni(text))
        return readLevels(parseIni(text, oddities).root, source, oddities, conversion).pack;
    const Element root = parseXml(text);
    warnOfEarlyEnd(text, root, oddities);
    return readLevels(root, source, oddities, conversion).pack;
}

QByteArray writeLike(const Pack& pack, const Pack& original, Source& source, Conversion& conversion)
{
    if (QFileInfo(source.path).fileName() != "default.levelset")
        noteWhereToPutIt(conversion);
    // The source is read once more, to learn where each thing is written.
    Source again{source.bytes, source.path, source.options};
    return (isIni(lenientText(source.bytes)) ? writeLikeIni : writeLikeXml)(pack, original, again,
                                                                            conversion);
}

} // namespace

std::optional<std::string_view> valueOf(const Element& element, std::string_view key)
{
    if (const Element* child = element.find(key) ? nullptr : element.child(key))
        return child->text;
    return element.find(key);
}

ReadSet readLevels(const Element& root, Source& source, Oddities& oddities, Conversion& conversion)
{
    SetBuilder builder(book(), source, conversion);
    ReadSet set;
    for (std::size_t done = 0; const Element& level : root.children) {
        conversion.step(done++, root.children.size());
        if (level.name == "Level")
            set.levels.push_back(
                LevelReader(level, set.levels.size() + 1, builder, oddities, conversion).read());
        else
            conversion.note(unknown(level));
    }
    if (set.levels.empty())
        root.fail(Message::tr("the set has no <Level>"));
    set.pack = builder.finish();
    const auto brickless = std::ranges::find_if(
        set.pack.levels, [](const Level& level) { return level.blocks.empty(); });
    if (const auto index = brickless - set.pack.levels.begin(); index + 1 < std::ssize(set.levels))
        oddities.addEarlyEnd(set.levels[index].element->line,
                             Message::tr("this level without bricks"));
    return set;
}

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
            .codeBook = kbreakout::book,
            .writeLike = kbreakout::writeLike};
}

} // namespace ringbrick
