#include "engine/formats/tables/back/level_edits.h"

#include "engine/formats/tables/wording.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

std::optional<int> wholeAt(Span span, std::string_view text)
{
    bool isWhole = false;
    const int number = QByteArrayView(span.in(text)).toByteArray().toInt(&isWhole);
    return isWhole ? std::optional(number) : std::nullopt;
}

/// For each place among the sheets' ordinals, the number of the first level, if they count up.
std::vector<std::optional<int>> firstOrdinals(const Table& table)
{
    std::vector<std::optional<int>> firsts;
    for (const Span span : table.sheets[0].ordinals) {
        std::optional<int> first = wholeAt(span, table.text);
        for (int index = 0; const Sheet& sheet : table.sheets) {
            if (!first || sheet.ordinals.size() <= firsts.size() ||
                wholeAt(sheet.ordinals[firsts.size()], table.text) != *first + index++)
                first.reset();
        }
        firsts.push_back(first);
    }
    return firsts;
}

class LevelEditor {
public:
    LevelEditor(const Rewrite& rewrite, std::span<const std::optional<int>> origins)
        : m_rewrite(rewrite), m_table(rewrite.table), m_conversion(rewrite.conversion),
          m_origins(origins.begin(), origins.end()), m_firstOrdinals(firstOrdinals(m_table)),
          m_editors{gridEditor(rewrite), listEditor(rewrite)}
    {
        m_isRearranged = m_origins.size() != m_table.sheets.size();
        for (std::size_t index = 0; index < m_origins.size(); ++index)
            m_isRearranged = m_isRearranged || m_origins[index] != static_cast<int>(index);
    }

    LevelEdits edits()
    {
        if (m_isRearranged && !m_table.parallelList.empty())
            m_conversion.note(
                Message::tr(
                    "the list %1 may have an entry for each level, and is not changed with them")
                    .arg(inQuotes(m_table.parallelList)));
        // Keys such as 1, 2 and 10 give the order, but not the next key.
        const Sheet& first = m_table.sheets[0];
        const bool hasOddNumbers =
            !m_table.index && !isKeyCounted(first) &&
            std::ranges::all_of(m_table.sheets, [](const Sheet& sheet) {
                return !sheet.ordinals.empty() && sheet.key.contains(sheet.ordinals.back());
            });
        const bool keepsPlaces = m_isRearranged && (!m_table.levels || hasOddNumbers);
        if (keepsPlaces)
            keepPlaces();
        std::vector<Member> members;
        std::vector<Member> index;
        for (int level = 0, model = 0; level < std::ssize(m_origins); ++level) {
            m_conversion.step(level, m_origins.size());
            model = m_origins[level].value_or(level == 0 ? 0 : model);
            const Sheet& sheet = m_table.sheets[model];
            Member member{sheet.slot, !m_origins[level], sheetEdits(level, model)};
            if (m_table.index)
                index.push_back(indexMember(model, member));
            members.push_back(std::move(member));
        }
        for (std::size_t rest = m_origins.size(); rest < m_table.sheets.size() && keepsPlaces;
             ++rest)
            m_result.bricks.push_back(m_rewrite.reading.pack.levels[rest].brickCount());
        if (!m_isRearranged || !m_table.levels) {
            for (Member& member : members)
                add(std::move(member.edits));
        } else {
            rearrange(*m_table.levels, std::move(members), std::move(index));
        }
        return std::move(m_result);
    }

private:
    void add(Splices splices) { std::ranges::move(splices, std::back_inserter(m_result.splices)); }

    /// Each level takes the place of the one with its number.
    void keepPlaces()
    {
        const std::size_t places = m_table.sheets.size();
        if (m_origins.size() > places)
            m_conversion.lose(
                Message::tr(
                    "a level is left out, as the file does not show how to add one; it holds %1")
                    .arg(places),
                static_cast<int>(m_origins.size() - places));
        else
            m_conversion.lose(
                Message::tr(
                    "a level at the end stays in the file, which does not show how to remove one"),
                static_cast<int>(places - m_origins.size()));
        m_origins.resize(std::min(m_origins.size(), places));
        for (int index = 0; std::optional<int> & origin : m_origins)
            origin = index++;
        m_isRearranged = false;
    }

    void rearrange(const Sequence& levels, std::vector<Member> members, std::vector<Member> index)
    {
        const Sheet& first = m_table.sheets[0];
        const bool isCounted = isKeyCounted(first);
        // The index gives the order, so the declarations can stay where they are.
        if (m_table.index && !isCounted)
            std::ranges::stable_sort(members, {}, [](const Member& member) {
                return member.isCopy ? std::numeric_limits<int>::max() : member.model;
            });
        const int count = static_cast<int>(members.size());
        add(rearranged(m_table.text, levels, std::move(members)));
        if (m_table.index)
            add(rearranged(m_table.text, *m_table.index, std::move(index)));
        if (!first.key.isEmpty() && levels.comma.empty() &&
            (!m_table.index || isAKeyUsedElsewhere()))
            m_conversion.note(Message::tr("levels were added, removed or moved; see that the "
                                          "game's code names those that there are now"));
        for (const Span span : m_table.levelTotals)
            m_result.splices.push_back(numberAt(span, count, m_table.text));
    }

    /// Than in its declaration and in the index.
    bool isAKeyUsedElsewhere() const
    {
        QHash<QString, int> uses;
        for (const Sheet& sheet : m_table.sheets)
            uses[QString::fromUtf8(QByteArrayView(sheet.key.in(m_table.text)))] = 0;
        static const QRegularExpression name(R"(\w+)");
        for (const QRegularExpressionMatch& match :
             name.globalMatch(QString::fromUtf8(QByteArrayView(m_table.text)))) {
            if (const auto known = uses.find(match.captured()); known != uses.end() && ++*known > 2)
                return true;
        }
        return false;
    }

    bool isKeyCounted(const Sheet& sheet) const
    {
        for (std::size_t place = 0; place < m_firstOrdinals.size(); ++place) {
            if (m_firstOrdinals[place] && sheet.key.contains(sheet.ordinals[place]))
                return true;
        }
        return false;
    }

    Member indexMember(int model, const Member& level) const
    {
        const Span key = m_table.sheets[model].key;
        Splices own = level.edits;
        std::erase_if(own, [&](const Splice& splice) { return !key.contains(splice.span); });
        // The name may have something before it, as in "&first".
        const std::size_t end = m_table.index->places[model].core.to;
        return {model, level.isCopy, {{{end - key.size(), end}, spliced(m_table.text, key, own)}}};
    }

    Splices sheetEdits(int index, int model)
    {
        const Sheet& sheet = m_table.sheets[model];
        const Level& level = m_rewrite.pack.levels[index];
        const Level& original = m_rewrite.reading.pack.levels[model];
        const bool isCopy = !m_origins[index];
        SheetEditor& editor = *m_editors.at(sheet.lists.empty() ? 0 : 1);
        Splices splices = editor.edits(sheet, level, isCopy);
        m_result.bricks.push_back(editor.bricks());
        const auto isFree = [&](Span span) {
            return std::ranges::none_of(splices,
                                        [&](const Splice& splice) { return splice.span == span; });
        };
        for (std::size_t place = 0; place < m_firstOrdinals.size() && m_isRearranged; ++place) {
            if (const std::optional<int> first = m_firstOrdinals[place];
                first && isFree(sheet.ordinals[place]))
                splices.push_back(numberAt(sheet.ordinals[place], *first + index, m_table.text));
        }
        for (const Span span : sheet.totals) {

            if (wholeAt(span, m_table.text) == original.brickCount() && isFree(span))
                splices.push_back(numberAt(span, editor.bricks(), m_table.text));
        }
        if (isCopy || level.name != original.name)
            addName(sheet, level, index, splices);
        if (isCopy && !sheet.key.isEmpty() && !isKeyCounted(sheet))
            splices.push_back({sheet.key, newKey(sheet, level, index)});
        if (m_isRearranged && m_table.levels) {
            // What a file of one level says of it outside that level is said of the first.
            const Span own = m_table.levels->places[sheet.slot].core;
            const auto outside = std::ranges::stable_partition(
                splices, [&](const Splice& splice) { return own.contains(splice.span); });
            if (!isCopy)
                add({outside.begin(), outside.end()});
            splices.erase(outside.begin(), outside.end());
        }
        return splices;
    }

    void addName(const Sheet& sheet, const Level& level, int index, Splices& splices) const
    {
        QString name = QString::fromStdString(level.name);
        const bool isLabel = labelLength(name) == name.size();
        if (!sheet.namePlace) {
            const bool becomesKey = isQuoted(sheet.key) && !m_origins[index];
            if (!isLabel && !becomesKey)
                m_conversion.note(
                    Message::tr("a level's name is left out, as the file has no place for it"));
            return;
        }
        const TextPlace& place = *sheet.namePlace;
        // "Level 2: " stays before it.
        if (place.span.size() < sheet.name.size() && place.quoting == Quoting::None && !isLabel)
            name.remove(0, labelLength(name));
        const std::string wanted =
            name.isEmpty() ? "Level " + std::to_string(index + 1) : name.toStdString();
        const std::string text = escapedFor(place, wanted, m_table);
        if (unquoted(text, place.quoting) != wanted)
            m_conversion.note(
                Message::tr("a sign in a level's name is replaced, as it could be taken for code"));
        splices.push_back({place.span, text});
    }

    bool isQuoted(Span key) const
    {
        return key.size() > 1 && (m_table.text[key.from] == '"' || m_table.text[key.from] == '\'');
    }

    /// One that the file does not have. A name of the designer's is only ever written in quotes.
    std::string newKey(const Sheet& sheet, const Level& level, int index)
    {
        const std::string_view model = sheet.key.in(m_table.text);
        const bool isUpper = QByteArrayView(model).toByteArray().toUpper() == QByteArrayView(model);
        const bool hasName = isQuoted(sheet.key) && !sheet.namePlace && !level.name.empty();
        const std::string stem =
            hasName ? escapedFor({{sheet.key.from + 1, sheet.key.to - 1}, Quoting::Escaped},
                                 level.name, m_table)
                    : (isUpper ? "LEVEL_" : "level");
        const std::string quote = isQuoted(sheet.key) ? std::string(1, model[0]) : "";
        for (int number = hasName ? 1 : index + 1;; ++number) {
            std::string key = quote;
            key.append(stem)
                .append(hasName && number == 1 ? "" : std::to_string(number))
                .append(quote);
            if (m_table.text.find(key) == std::string_view::npos && m_newKeys.insert(key).second)
                return key;
        }
    }

    const Rewrite& m_rewrite;
    const Table& m_table;
    Conversion& m_conversion;
    std::vector<std::optional<int>> m_origins;
    std::vector<std::optional<int>> m_firstOrdinals;
    std::array<std::unique_ptr<SheetEditor>, 2> m_editors; ///< For rows, and for lists.
    bool m_isRearranged = false;
    std::set<std::string> m_newKeys;
    LevelEdits m_result;
};

} // namespace

LevelEdits levelEdits(const Rewrite& rewrite, std::span<const std::optional<int>> origins)
{
    return LevelEditor(rewrite, origins).edits();
}

} // namespace ringbrick::tables
