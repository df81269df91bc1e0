#include "engine/formats/tables/plain/plain_lists.h"

#include "engine/formats/tables/cut_guess.h"
#include "engine/formats/tables/cuts.h"
#include "engine/formats/tables/field_guess.h"
#include "engine/formats/tables/records.h"
#include "engine/formats/tables/wording.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

constexpr qsizetype longestRecord = 1'000;
constexpr std::size_t linesLookedAt = 300;

Cut cutOfRecord(const QString& line)
{
    for (const QChar separator : {u'\t', u';', u',', u'|'}) {
        if (line.trimmed().chopped(line.trimmed().isEmpty() ? 0 : 1).contains(separator))
            return {Cut::Way::Separated, 1, separator};
    }
    return {Cut::Way::Words};
}

/// With their keys, where they are written as "x=10".
std::vector<Entry> entriesOfLine(const Strip& line)
{
    static const QRegularExpression keyed(R"re((\p{L}\w*)\s*[:=]\s*(?|"([^"]*)"|([^\s,;]+)))re");
    std::vector<Entry> entries;
    if (line.text().size() > longestRecord)
        return entries;
    for (const QRegularExpressionMatch& match : keyed.globalMatch(line.text()))
        entries.push_back({Field::Other, match.captured(1).toStdString(),
                           match.captured(2).toStdString(),
                           line.spanOf(match.capturedStart(2), match.capturedEnd(2))});
    if (entries.size() > 1)
        return entries;
    entries.clear();
    for (const Piece& piece : piecesOf(line.text(), cutOfRecord(line.text())))
        entries.push_back(
            {Field::Other, {}, piece.text.toStdString(), line.spanOf(piece.from, piece.to)});
    return entries;
}

bool isComment(const Strip& line)
{
    static const QRegularExpression comment(R"(^\s*(?://|;|%|--\s|#(?![[:xdigit:]]{3,6}\b)))");
    return line.isBlank() || line.text().left(20).contains(comment);
}

class ListReader {
public:
    ListReader(const std::vector<Strip>& lines, Table& table, const ImportOptions& options)
        : m_lines(lines), m_table(table), m_names(options.table.fields), m_keys(m_names.inOrder())
    {
    }

    bool findFields(bool mayGuess)
    {
        // Only within one level is no place there twice.
        std::vector<QStringList> run;
        std::vector<QStringList> rows; // The longest run.
        std::vector<qsizetype> widths;
        for (const Strip& line :
             std::span(m_lines).first(std::min(m_lines.size(), linesLookedAt))) {
            if (takeHeading(line))
                return true;
            std::vector<Entry> entries = entriesOfLine(line);
            m_names.assign(entries);
            if (hasPosition(entries) && !isComment(line) && ++m_keyedLines > 2)
                return true;
            if (isComment(line) || isLevelHeading(line.text())) {
                run.clear();
                continue;
            }
            widths.push_back(std::ssize(entries));
            run.emplace_back();
            for (const Entry& entry : entries)
                run.back().append(QString::fromStdString(entry.text));
            if (run.size() > 1 && run.back().size() != run.front().size())
                run.erase(run.begin(), run.end() - 1);
            rows = run.size() > rows.size() ? run : rows;
        }
        if (!m_keys.isEmpty() || !mayGuess)
            return !m_keys.isEmpty();
        const double share = commonest(widths).second;
        const std::optional<FieldGuess> guess = share >= 0.6 ? guessFields(rows) : std::nullopt;
        if (guess && !guess->isSure)
            throw guess->refusal(m_table.placeOf(0));
        if (guess) {
            m_keys = guess->fields;
            m_table.assumptions.push_back(guess->assumption());
        }
        return guess.has_value();
    }

    void read(Conversion& conversion)
    {
        for (const Strip& line : m_lines) {
            if (isLevelHeading(line.text()) && &line != m_heading) {
                m_title = &line;
                continue;
            }
            std::vector<Entry> entries = entriesOfLine(line);
            const auto isBlank = [](const Entry& entry) { return entry.text.empty(); };
            if (isComment(line) || std::ranges::all_of(entries, isBlank) ||
                (m_heading && line.text() == m_heading->text()))
                continue;
            for (qsizetype index = 0;
                 index < std::min<qsizetype>(m_keys.size(), std::ssize(entries)); ++index) {
                if (entries[index].key.empty())
                    entries[index].key = m_keys[index].toStdString();
            }
            m_names.assign(entries);
            if (hasPosition(entries) && (m_heading || std::ssize(entries) + 1 >= m_keys.size()) &&
                holdsNumbers(entries))
                add(line, std::move(entries));
            else
                conversion.note(Message::tr("%1: %2 is no brick, and is left out")
                                    .arg(m_table.placeOf(line.span().from),
                                         inQuotes(line.text().toStdString())));
        }
        if (m_table.sheets.empty())
            m_table.fail(0, Message::tr("no line of this list has a brick's position"));
        if (std::ssize(m_places.places) == std::ssize(m_table.sheets))
            m_table.levels = std::move(m_places);
    }

private:
    static bool holdsNumbers(const std::vector<Entry>& entries)
    {
        return std::ranges::any_of(entries, [](const Entry& entry) {
            return entry.field <= Field::Row && parseNumber(entry.text);
        });
    }

    /// It may be a comment, as "# x y colour".
    bool takeHeading(const Strip& line)
    {
        static const QRegularExpression start(R"(^\s*(?:(?://|[#;%]+|--)\s*(?:[\w ]+:\s*)?)?)");
        std::vector<Entry> entries = entriesOfLine(
            line.part(start.match(line.text().left(100)).capturedEnd(), line.text().size()));
        QStringList keys;
        for (Entry& entry : entries) {
            if (!entry.key.empty() || parseNumber(entry.text))
                return false;
            entry.key = entry.text;
            keys.append(QString::fromStdString(entry.text));
        }
        m_names.assign(entries);
        // Letters such as "x", "y", "r" and "c" are also a grid's symbols, but those recur.
        const auto hasNumber = [](const Strip& below) {
            static const QRegularExpression numbers(R"(\d[\s,;|"]+-?\d)");
            return below.text().left(longestRecord).contains(numbers);
        };
        const auto below = std::span(m_lines).subspan(&line - m_lines.data() + 1);
        if (!hasPosition(entries) || QStringList(keys).removeDuplicates() > 0 ||
            std::ranges::none_of(below.first(std::min<std::size_t>(below.size(), 10)), hasNumber))
            return false;
        m_heading = &line;
        m_keys = m_keys.isEmpty() ? keys : m_keys;
        return true;
    }

    /// A heading starts a level, and so does another value in a column for the level.
    void add(const Strip& line, std::vector<Entry> entries)
    {
        const auto level = std::ranges::find_if(entries, [](const Entry& entry) {
            return looselyEqual(entry.key, "level") || looselyEqual(entry.key, "stage");
        });
        const std::string key = level == entries.end() ? std::string() : level->text;
        if (level != entries.end())
            entries.erase(level);
        if (m_title)
            m_sheetsByKey.clear();
        if (!m_sheetsByKey.contains(key)) {
            m_sheetsByKey[key] = m_table.sheets.size();
            addSheet(line, key);
        }
        Sheet& sheet = m_table.sheets[m_sheetsByKey[key]];
        m_table.countCells(entries.size(), line.span().from);
        const int symbol = m_table.symbolFor(symbolOf(entries, "brick"));
        sheet.lists[0].records.push_back({std::move(entries), symbol});
        sheet.lists[0].places.places.push_back({line.span()});
        if (sheet.slot < std::ssize(m_places.places))
            m_places.places[sheet.slot] = {{m_places.places[sheet.slot].core.from, line.span().to}};
    }

    void addSheet(const Strip& line, const std::string& key)
    {
        static const QRegularExpression number(R"(\d{1,6})");
        if (std::ssize(m_table.sheets) > limits::levels)
            m_table.fail(
                line.span().from,
                Message::tr("there are more levels than the limit of %1").arg(limits::levels));
        Sheet sheet{.offset = line.span().from,
                    .name = key,
                    .slot = static_cast<int>(m_table.sheets.size())};
        sheet.lists.push_back({.places = {.gap = "\n", .ownsGaps = false}});
        if (const Strip* title = std::exchange(m_title, nullptr); title && key.empty()) {
            sheet.name = wordsOfHeading(title->text());
            if (const QRegularExpressionMatch match = number.match(title->text()); match.hasMatch())
                sheet.ordinals.push_back(title->spanOf(match.capturedStart(), match.capturedEnd()));
            if (std::ssize(m_places.places) == sheet.slot)
                m_places.places.push_back({title->span()});
        }
        m_table.sheets.push_back(std::move(sheet));
    }

    static std::string wordsOfHeading(const QString& heading)
    {
        static const QRegularExpression signs(R"(^\W+|\W+$)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        return heading.left(200).remove(signs).toStdString();
    }

    const std::vector<Strip>& m_lines;
    Table& m_table;
    FieldNames m_names;
    QStringList m_keys; ///< Of the values that have none, in their order.
    const Strip* m_heading = nullptr;
    const Strip* m_title = nullptr; ///< Of a level that has no brick yet.
    int m_keyedLines = 0;

    std::map<std::string, std::size_t> m_sheetsByKey;
    Sequence m_places{.gap = "\n\n"};
};

} // namespace

bool readPlainLists(const std::vector<Strip>& lines, Table& table, const ImportOptions& options,
                    Conversion& conversion)
{
    const TableOptions& given = options.table;
    if (given.cells != CellCut::Guessed && given.fields.isEmpty())
        return false;
    ListReader reader(lines, table, options);
    if (!reader.findFields(given.rows == 0 && given.columns == 0))
        return false;
    reader.read(conversion);
    return true;
}

} // namespace ringbrick::tables
