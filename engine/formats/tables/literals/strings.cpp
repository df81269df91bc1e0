#include "engine/formats/tables/literals/strings.h"

#include "engine/formats/tables/cut_guess.h"
#include "engine/formats/tables/cuts.h"
#include "engine/formats/tables/literals/finds.h"

#include <algorithm>

namespace ringbrick::tables {

namespace {

void trimIndentation(std::span<Strip* const> rows, const Cut& cut)
{
    const auto isIndented = [](const Strip* row) {
        return row->isBlank() || row->text().startsWith(u"    ");
    };
    // A first row on the line of the opening quotes has none, and the others are set under it.
    const bool hangs = rows.size() > 1 && !isIndented(rows[0]) &&
                       std::ranges::all_of(rows.subspan(1), isIndented) &&
                       rows[0]->text().size() < rows[1]->text().size();
    if (hangs)
        trimMargins(rows.subspan(1), cut, true);
    trimMargins(rows, cut, !hangs && std::ranges::all_of(rows, isIndented));
}

} // namespace

bool isBits(const Value& value, const Literals& literals)
{
    const std::string_view digits = value.span.in(literals.text);
    return value.type == Value::Type::Number && digits.size() > 5 && digits.starts_with("0b");
}

Likeness likenessToRows(std::span<const Strip> strings)
{
    static const QRegularExpression other = pattern(
        R"(^#[[:xdigit:]]{3,8}$|^(?:rgb|hsl)a?\(|\w\w\.[a-z]{2}[a-z34]?$(?<!(.)\1\1)|^\W*https?:|</?[a-z]+>|[a-z]{3}\(.*\);)");
    QSet<QChar> letters;
    QSet<QString> words;
    std::vector<qsizetype> lengths;
    qsizetype odd = 0;
    qsizetype total = 0;
    qsizetype marks = 0;
    qsizetype wordCount = 0;
    for (const Strip& string : strings.first(std::min(strings.size(), mostStringsLookedAt))) {
        const QString text = string.text().left(200);
        if (string.isBlank())
            continue;
        lengths.push_back(text.size());
        const bool isFile =
            text.contains(other) &&
            (!text.contains(u'.') || isOneWord(text.section(u'.', -2, -2).section(u'/', -1)) ||
             text.contains(u'/'));
        odd += isFile || readsAsWords(text) || isOneWord(text) ||
                       (text.toUpper() == text &&
                        std::ranges::count_if(text.split(u' '), isOneWord) > 1)
                   ? 1
                   : 0;
        for (qsizetype index = 0; index < text.size(); ++index) {
            letters.insert(text[index]);
            marks += QStringView(u".,0 _-").contains(text[index]) ||
                             (index > 0 && text[index - 1] == text[index])
                         ? 1
                         : 0;
        }
        total += text.size();
        for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
            words.insert(word);
            ++wordCount;
        }
    }
    const bool areWordCells = wordCount >= 3 * std::ssize(lengths) && 3 * words.size() <= wordCount;
    if (lengths.empty() || std::ranges::max(lengths) < 2 ||
        (2 * odd > std::ssize(lengths) && !areWordCells))
        return Likeness::None;
    const bool hasTexture = 10 * marks >= 3 * total || 4 * letters.size() <= total;
    if (hasTexture && lengths.size() > 1 && std::ranges::max(lengths) > 2)
        return Likeness::Evident;
    return hasTexture || commonest(lengths).second == 1 ? Likeness::Possible : Likeness::None;
}

std::vector<Strip> stripsOf(const Value& text, const Literals& literals)
{
    if (isBits(text, literals))
        return Strip::linesOf(literals.text, {text.span.from + 2, text.span.to}, Quoting::None);
    if (text.items.empty())
        return Strip::linesOf(literals.text, text.inside, text.quoting);
    std::vector<Strip> strips;
    for (const Value& piece : text.items) {
        std::vector<Strip> some = stripsOf(piece, literals);
        if (some.size() > 1 && some.back().text().isEmpty())
            some.pop_back();
        std::ranges::move(some, std::back_inserter(strips));
    }
    return strips;
}

std::optional<Find> findText(const Path& path, Search& search)
{
    const Value& text = *path.back();
    // A string that stands alone is a comment.
    if (text.type != Value::Type::Text || text.span.size() < 6 ||
        (path[path.size() - 2]->hasStatements && text.entry.from == text.span.from))
        return std::nullopt;
    Find find{path};
    find.strings = stripsOf(text, search.literals);
    std::vector<Strip>& lines = find.strings;
    const bool hasLineEnds = lines.size() > 1;
    if (std::vector<Strip> rows =
            hasLineEnds ? std::vector<Strip>() : rowsWithin(lines[0], rowMarksInStrings);
        !rows.empty())
        lines = std::move(rows);
    while (!lines.empty() && lines.back().isBlank())
        lines.pop_back();
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, &Strip::isBlank));
    const int columns = lines.size() == 1 ? columnsOfRun(text, search) : 0;
    if (columns > 0 && lines[0].text().size() % columns == 0 && !lines[0].text().contains(u',')) {
        const Strip whole = std::exchange(lines, {}).front();
        for (qsizetype from = 0; from < whole.text().size(); from += columns)
            lines.push_back(whole.part(from, from + columns));
        find.assumptions.push_back(
            Message::tr("a flat array is cut into rows of %1 (--columns)").arg(columns));
    }
    const Likeness likeness = likenessToRows(lines);
    if (likeness == Likeness::None ||
        (lines.size() == 1 && !hasLineEnds && lines[0].text().size() < 20))
        return std::nullopt;
    find.isEvident = likeness == Likeness::Evident;
    find.hasOtherLines = std::ranges::any_of(lines, [](const Strip& line) {
        return line.text().isEmpty() || isLevelHeading(line.text());
    });
    for (const Strip& line : lines)
        find.sheet.rows.push_back({line.span()});
    find.mayGrow = columns == 0;
    return find;
}

void cutStrings(std::vector<Find>& finds, Search& search)
{
    std::vector<Strip*> all;
    for (Find& find : finds) {
        std::vector<Strip*> own;
        for (Strip& string : find.hasOtherLines ? std::span<Strip>() : find.strings)
            own.push_back(&string);
        find.mayGrow = !undecorate(own) && find.mayGrow;
        all.insert(all.end(), own.begin(), own.end());
    }
    const Cut cut = guessCut({all.data(), all.size()}, search.options.cells, search.table);
    for (Find& find : finds) {
        if (find.strings.empty() || find.hasOtherLines)
            continue;
        std::vector<Strip*> own;
        own.reserve(find.strings.size());
        for (Strip& string : find.strings)
            own.push_back(&string);
        // Only a string of many lines is indented with the code around it.
        if (find.value().type == Value::Type::Text && find.value().items.empty())
            trimIndentation(own, cut);
        find.sheet.cut = cut;
        find.sheet.cut.isOfBits = find.isOfBits;
        for (std::size_t index = 0; index < own.size(); ++index) {
            Row row = cutRow(*own[index], cut, search.table);
            std::erase_if(row.cells, [&](const Cell& cell) {
                return find.isOfBits && cell.span.in(search.table.text) == "_";
            });
            row.reference = find.sheet.rows[index].reference;
            find.sheet.rows[index] = std::move(row);
        }
    }
}

} // namespace ringbrick::tables
