#include "engine/formats/tables/roles.h"

#include "engine/formats/importing.h"
#include "engine/formats/tables/records.h"
#include "engine/formats/tables/wording.h"
#include "engine/formats/text_input.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

/// What lines such as "0 = empty, 9 = steel (unbreakable)" say of each symbol. Those of the rows
/// themselves are passed over.
QHash<QString, QString> statedMeanings(const Table& table)
{
    constexpr std::size_t longestLine = 400;
    static const QRegularExpression statement(
        R"((?:^|[\s,;(:{|/])(?<quote>['"`]?)(?<symbol>-?\d{1,3}|[^\s'"`])\k<quote>)"
        R"((?:\s*(?:=>|->|[=:→])\s*|\s+(?:-|–|is|means|for)\s+)['"]?)"
        R"((?=(?<meaning>(?:\d+[ -])?\p{L}{2}[^,;=|]{0,50})))");
    static const QRegularExpression nextStatement(R"(\s+\S{1,3}\s*(?:$|[:→-]).*)");
    std::vector<Span> rows;
    for (const Sheet& sheet : table.sheets) {
        for (const Row& row : sheet.rows)
            rows.push_back(row.span);
    }
    std::ranges::sort(rows, {}, &Span::from);
    QHash<QString, QString> meanings;
    for (Lines lines(table.text); !lines.atEnd();) {
        const std::string_view line = lines.next();
        const Span span = Span::of(line, table.text);
        const auto row = std::ranges::lower_bound(rows, span.from, {}, &Span::from);
        if (line.size() > longestLine || (row != rows.end() && row->from < span.to))
            continue;
        const QString text = QString::fromUtf8(QByteArrayView(line));
        if (isLevelHeading(text))
            continue;
        for (const QRegularExpressionMatch& match : statement.globalMatch(text)) {
            QString meaning = match.captured("meaning");
            if (QStringView(text).sliced(match.capturedEnd("meaning")).startsWith(u'=') ||
                meaning.contains(u':') || meaning.contains(u" - "))
                meaning.remove(nextStatement);
            if (!meanings.contains(match.captured("symbol")))
                meanings[match.captured("symbol")] = meaning;
        }
    }
    return meanings;
}

std::optional<Role> roleStatedIn(const QString& words)
{
    static const QRegularExpression empty = pattern(
        R"(^(?:an? )?(?:empty|none|nothing|blank|air|gap|void|space|no ?(?:brick|block|tile))\b)");
    static const QRegularExpression solid = pattern(
        R"((?<!not )(?:[iu]ndestruct[ia]ble|unbreakable|invincible|non[ -]?(?:destructible|breakable)))");
    if (words.contains(solid))
        return Role::Solid;
    return words.contains(empty) ? std::optional(Role::Empty) : std::nullopt;
}

Color usualColor(const QString& symbol, int index)
{
    constexpr QStringView initials = u"ROYGCBPMW";
    if (symbol.size() == 1 && initials.contains(symbol[0].toUpper()))
        return distinctColor(static_cast<int>(initials.indexOf(symbol[0].toUpper())));
    const int number = symbol.toInt();
    return distinctColor(number > 0 ? number - 1 : index);
}

class RoleSettler {
public:
    RoleSettler(const Table& table, const SymbolChoices& choices, Conversion& conversion)
        : m_table(table), m_choices(choices), m_conversion(conversion),
          m_uses(table.symbols.size()), m_stated(statedMeanings(table))
    {
        for (const Sheet& sheet : table.sheets) {
            forEachValue(sheet, [&](int symbol, std::uint32_t offset) {
                if (m_uses[symbol].count++ == 0) {
                    m_uses[symbol].firstOffset = offset;
                    m_order.push_back(symbol);
                }
            });
            m_isOfLetters = m_isOfLetters && sheet.cut.way == Cut::Way::Letters;
        }
        m_hasNamedNull = std::ranges::any_of(
            m_order, [&](int symbol) { return emptiness(symbol) == Emptiness::Sure; });
        for (const int symbol : m_order)
            m_counts[emptiness(symbol)] += m_uses[symbol].count;
        m_hasInnerBlanks = std::ranges::any_of(table.sheets, [&](const Sheet& sheet) {
            return std::ranges::any_of(sheet.rows,
                                       [&](const Row& row) { return hasInnerBlank(row); });
        });
    }

    std::vector<Use> settle()
    {
        const bool statesEmpty = std::ranges::any_of(
            m_order, [&](int index) { return statedRole(m_table.symbols[index]) == Role::Empty; });
        for (int kinds = 0; const int index : m_order) {
            const Symbol& symbol = m_table.symbols[index];
            Use& use = m_uses[index];
            const std::optional<Role> stated = statedRole(symbol);
            // As in "0 = red, 9 = no brick".
            const bool isSaidToBeBrick = statesEmpty && m_stated.contains(symbol.name) &&
                                         emptiness(index) != Emptiness::Sure;
            const Role usual = stated.value_or(
                isEmpty(emptiness(index)) && !isSaidToBeBrick ? Role::Empty : Role::Brick);
            use.kind = kindOf(symbol, kinds);
            const std::optional<Role> chosen = m_choices.roleOf(symbol.name, use.kind.color);
            use.role = chosen.value_or(usual);
            use.isEmptyByChoice = use.role == Role::Empty && usual != Role::Empty;
            use.kind.indestructible = use.role == Role::Solid;
            kinds += use.role == Role::Empty ? 0 : 1;
            if (!chosen && !stated)
                warnIfDoubtful(index);
        }
        warnIfNothingIsEmpty();
        return std::move(m_uses);
    }

private:
    Emptiness emptiness(int index) const
    {
        const Symbol& symbol = m_table.symbols[index];
        if (symbol.isLiteral)
            return Emptiness::None;
        const Emptiness byName = emptinessOf(symbol.name);
        // RED may well be the first of the colours.
        if (byName == Emptiness::Sure || symbol.meaning.isNull() ||
            (isOneWord(symbol.name) && colorSpelt(symbol.name)))
            return byName;
        const Emptiness byValue = emptinessOf(symbol.meaning);
        return byValue == Emptiness::Zero && m_hasNamedNull ? Emptiness::None : byValue;
    }

    bool hasInnerBlank(const Row& row) const
    {
        const auto isFilled = [&](const Cell& cell) {
            return !m_table.symbols[cell.symbol].name.isEmpty();
        };
        const auto blank = std::find_if_not(row.cells.begin(), row.cells.end(), isFilled);
        return std::any_of(blank, row.cells.end(), isFilled);
    }

    int count(Emptiness sort) const { return m_counts.contains(sort) ? m_counts.at(sort) : 0; }

    /// A game has one way to say that a cell is empty, so a surer sign makes a brick of a lesser.
    bool isEmpty(Emptiness sort) const
    {
        const bool hasSurer = count(Emptiness::Sure) > 0 || m_hasInnerBlanks;
        switch (sort) {
        case Emptiness::Dash:
            return !hasSurer && (m_isOfLetters ? count(Emptiness::Dash) >= count(Emptiness::Zero)
                                               : count(Emptiness::Zero) == 0);
        case Emptiness::MinusOne:
            // Tiled's own CSV counts tiles from 0. Other games have -1 for a wall.
            return count(Emptiness::MinusOne) >= count(Emptiness::Zero) &&
                   count(Emptiness::Sure) == 0;
        case Emptiness::Zero:
            return (count(Emptiness::MinusOne) == 0 || !isEmpty(Emptiness::MinusOne)) &&
                   (!m_isOfLetters || (!hasSurer && !isEmpty(Emptiness::Dash)));
        case Emptiness::None:
            return false;
        default:
            return true;
        }
    }

    std::optional<Role> statedRole(const Symbol& symbol) const
    {
        if (symbol.role || symbol.name.isEmpty())
            return symbol.role;
        for (const QString& words : {symbol.name, symbol.meaning}) {
            if (roleStatedIn(words) == Role::Solid)
                return Role::Solid;
        }
        return symbol.isLiteral ? std::nullopt : roleStatedIn(m_stated.value(symbol.name));
    }

    Kind kindOf(const Symbol& symbol, int index) const
    {
        static const QRegularExpression strength = pattern(R"(\b([1-9]\d?)[ -]?(?:hits?|hp)\b)");
        const QString stated = m_stated.value(symbol.name);
        std::optional<Color> color = symbol.color;
        for (const QString& words : {symbol.meaning, symbol.name, stated})
            color = color || words.size() < 3 ? color : colorSpelt(words);
        Kind kind{symbol.name.isEmpty() ? "blank" : symbol.name.toStdString(),
                  color.value_or(usualColor(symbol.name, index)),
                  std::max(symbol.hits, strength.match(stated).captured(1).toInt())};
        kind.score = symbol.score.value_or(kind.score);
        return kind;
    }

    void warnIfDoubtful(int index)
    {
        const Emptiness sort = emptiness(index);
        const Use& use = m_uses[index];
        const std::string name = m_table.symbols[index].name.toStdString();
        const std::string place = m_table.placeOf(use.firstOffset) + ": ";
        if (sort != Emptiness::None && use.role == Role::Brick)
            m_conversion.warnings.push_back(
                place + std::string(Message::tr("%1 is taken as a brick, since another value is "
                                                "empty; --empty %2 would say otherwise")
                                        .arg(inQuotes(name), name)));
        else if (name == "0" && use.role == Role::Brick && !m_table.sheets[0].lists.empty())
            m_conversion.warnings.push_back(
                place + std::string(Message::tr("a listed brick of the kind 0 is taken as one; "
                                                "--empty 0 would say otherwise")));
        else if (sort == Emptiness::Zero && (count(Emptiness::Sure) > 0 || m_hasInnerBlanks))
            m_conversion.warnings.push_back(
                place + std::string(Message::tr("%1 is taken as empty, though another value is "
                                                "too; --brick %2 would say otherwise")
                                        .arg(inQuotes(name), name)));
    }

    /// A wall of plain rows is no cause for doubt.
    void warnIfNothingIsEmpty()
    {
        const auto isMixed = [](const Row& row) {
            return std::ranges::adjacent_find(row.cells, std::not_equal_to(), &Cell::symbol) !=
                   row.cells.end();
        };
        const auto hasPattern = [&](const Sheet& sheet) {
            return std::ranges::any_of(sheet.rows, isMixed);
        };
        const auto isTakenAsEmpty = [&](int symbol) { return m_uses[symbol].role == Role::Empty; };
        if (std::ranges::any_of(m_order, isTakenAsEmpty) || !m_choices.brick.isEmpty() ||
            std::ranges::none_of(m_table.sheets, hasPattern))
            return;
        const int commonest =
            std::ranges::max(m_order, {}, [&](int symbol) { return m_uses[symbol].count; });
        const std::string name = m_table.symbols[commonest].name.toStdString();
        m_conversion.warnings.push_back(
            Message::tr("no value is taken as empty; if %1 means no brick, give --empty %2")
                .arg(inQuotes(name), name));
    }

    const Table& m_table;
    const SymbolChoices& m_choices;
    Conversion& m_conversion;
    std::vector<Use> m_uses;
    QHash<QString, QString> m_stated;
    std::vector<int> m_order; ///< Of the symbols that are used, as they first come.
    std::map<Emptiness, int> m_counts;
    bool m_isOfLetters = true;
    bool m_hasInnerBlanks = false;
    bool m_hasNamedNull = false; ///< Then a constant that is 0 only counts the kinds from there.
};

} // namespace

std::vector<Use> usesOf(const Table& table, const SymbolChoices& choices, Conversion& conversion)
{
    return RoleSettler(table, choices, conversion).settle();
}

} // namespace ringbrick::tables
