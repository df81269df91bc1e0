#include "engine/formats/text_grid.h"

#include "engine/formats/text_input.h"
#include "engine/json/text.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace ringbrick {
namespace {

using Row = TextGrid::Row;

constexpr std::size_t mostCharacters = std::size_t{8} << 20;
constexpr int mostTitleLines = 5;

[[noreturn]] void fail(int line, const std::string& cause)
{
    throw FileError(linePlace(line), cause);
}

/// Full-width digits and signs become the usual ones; other letters stay as they are.
QString narrowed(QString text)
{
    for (QChar& letter : text) {
        if (letter.unicode() > 0xff00 && letter.unicode() < 0xff5f)
            letter = QChar(letter.unicode() - 0xfee0);
        else if (letter.unicode() == 0x3000 || letter.unicode() == 0xa0)
            letter = u' ';
    }
    return text.remove(QChar(0x200b)).remove(QChar(0xfeff)).remove(QChar(0xfe0f));
}

std::vector<Row> splitAt(const QString& text, QChar separator, int line)
{
    std::vector<Row> rows = {{line, {QString()}}};
    int openedAt = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        QString& cell = rows.back().cells.last();
        line += letter == u'\n' ? 1 : 0;
        if (letter == u'"' && openedAt > 0 && at + 1 < text.size() && text[at + 1] == u'"')
            cell += text[++at];
        else if (letter == u'"' && (openedAt > 0 || cell.trimmed().isEmpty()))
            openedAt = openedAt > 0 ? 0 : line;
        else if (letter == separator && openedAt == 0)
            rows.back().cells.append(QString());
        else if (letter == u'\n' && openedAt == 0)
            rows.push_back({line, {QString()}});
        else
            cell += letter;
    }
    if (openedAt > 0)
        fail(openedAt, "a quotation mark is never closed");
    return rows;
}

QStringList lettersOf(const QString& text)
{
    QStringList letters;
    for (const char32_t letter : text.toUcs4())
        letters.append(QString::fromUcs4(&letter, 1));
    return letters;
}

/// `[[1, 0], [0, 1]]` or `["#.", ".#"]`, with whatever stands around it.
std::vector<Row> arrayRows(const QString& text)
{
    static const QRegularExpression token(
        R"(//[^\n]*|/\*.*?\*/|"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[\[\],\n]|[^\s\[\],/]+)",
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<Row> rows;
    int line = 1;
    int depth = 0;
    bool hasEnded = false;
    bool wantsValue = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString word = match.captured();
        line += static_cast<int>(word.count(u'\n'));
        const bool isQuoted = word.size() > 1 && QStringView(u"\"'`").contains(word[0]);
        const QString value = isQuoted ? word.sliced(1, word.size() - 2) : word;
        if (word == u'[') {
            if (++depth > 2 || hasEnded)
                fail(line,
                     "expected one array of rows, but here is another; take one level at a time");
            if (depth == 2)
                rows.push_back({line});
            wantsValue = true;
        } else if (word == u']') {
            hasEnded = --depth == 0 && !rows.empty();
        } else if (depth <= 0 || word == u'\n' || word.startsWith(u'/')) {
            continue;
        } else if (word == u',') {
            if (std::exchange(wantsValue, true) && depth == 2)
                rows.back().cells.append(QString());
        } else if (depth == 2 && std::exchange(wantsValue, false)) {
            rows.back().cells.append(
                word == u"null" || word == u"undefined" || word == u"false" ? QString() : value);
        } else if (depth == 1 && isQuoted) {
            rows.push_back({line, value.contains(u',') ? value.split(u',') : lettersOf(value)});
        } else {
            fail(line, depth == 1
                           ? "a flat array does not say how long its rows are; put each in [ ]"
                           : "expected a comma before " + inQuotes(word.toStdString()));
        }
    }
    if (depth != 0)
        fail(line, "the array breaks off here");
    return rows;
}

bool isHeading(const QString& line)
{
    static const QRegularExpression heading(
        R"(^\W*(?:level|stage|round|map)\b(?:\W*\d|\s+\p{L}|\W*$))",
        QRegularExpression::CaseInsensitiveOption);
    return line.contains(heading);
}

/// As opposed to a row of symbols that happen to be letters.
bool readsAsWords(const QString& line)
{
    static const QRegularExpression words(
        R"(\b\p{Lu}(\p{Ll})(?!\1)\p{Ll}{2,}|\p{Ll}{2},? (\p{Ll})(?!\2)\p{Ll})");
    return isHeading(line) || line.contains(words);
}

/// The one that stands in the most lines, if in enough of them.
std::optional<QChar> separatorOf(const QStringList& lines)
{
    const auto linesWith = [&](QChar letter) {
        return std::ranges::count_if(lines,
                                     [&](const QString& line) { return line.contains(letter); });
    };
    const auto filled =
        std::ranges::count_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
    const QChar best =
        std::max({QChar(u'\t'), QChar(u';'), QChar(u',')},
                 [&](QChar first, QChar second) { return linesWith(first) < linesWith(second); });
    // Only a title may have had it.
    const bool onlyFirst = linesWith(best) == 1 && filled > 1 && lines.first().contains(best) &&
                           readsAsWords(lines.first());
    return linesWith(best) > 0 && !onlyFirst && (linesWith(best) > 1 || filled <= 3)
               ? std::optional(best)
               : std::nullopt;
}

bool isTitleLine(const QString& line, const QStringList& below)
{
    if (below.isEmpty() || readsAsWords(line))
        return !below.isEmpty();
    // Or else letters that no row has, on a line that is not as long as any row.
    const QString rest = below.join(u'\n');
    const auto isNew = [&](QChar letter) { return letter.isLetter() && !rest.contains(letter); };
    const auto isAsLong = [&](const QString& row) { return row.size() == line.size(); };
    return std::ranges::count_if(line, isNew) >= std::max<qsizetype>(line.size() / 2 + 1, 3) &&
           std::ranges::none_of(below, isAsLong);
}

void takeAsTitle(TextGrid& grid, const QString& text, Conversion& conversion)
{
    if (text.isEmpty())
        return;
    conversion.note(inQuotes(text.toStdString()) + " above the grid is " +
                    (grid.title.isEmpty() ? "taken as its title" : "left out"));
    grid.title = grid.title.isEmpty() ? text : grid.title;
}

void refuseHeading(const QString& text, int line)
{
    if (isHeading(text))
        fail(line, inQuotes(text.simplified().toStdString()) +
                       " looks like the heading of another level; a grid file holds one");
}

void refuseProse(const QStringList& lines, int firstLine)
{
    static const QRegularExpression prose(
        R"(\b\p{L}*(\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}\p{L}*\b.*? \p{L}*(\p{Ll})(?!\3)\p{Ll})");
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].left(200);
        refuseHeading(line, firstLine + index);
        if (line.contains(prose) ||
            (lines.size() == 1 && line.contains(QRegularExpression(R"(\p{Ll}{3})"))))
            fail(firstLine + index, "this is not a level file: " + inQuotes(line.toStdString()) +
                                        " is not a row of a grid");
    }
}

/// A space may part cells, or be an empty one.
std::vector<Row> unseparatedRows(const QStringList& lines, int firstLine)
{
    static const QRegularExpression evenlySpaced(R"(^(?:[^ ]? |  )*[^ ]? *$)");
    static const QRegularExpression shortNumbers(R"(^ *(?:(?:-?\d{1,3}|\.)(?: +|$))*$)");
    const auto all = [&](const QRegularExpression& pattern) {
        return std::ranges::all_of(lines, [&](const QString& line) {
            return line.size() < 4'000 && line.contains(pattern);
        });
    };
    QSet<qsizetype> counts;
    QSet<qsizetype> lengths;
    bool marksEmpties = false;
    for (const QString& line : lines) {
        const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
        counts.insert(words.size());
        marksEmpties = marksEmpties || words.contains(u"0") || words.contains(u".");
        for (const QString& word : words)
            lengths.insert(word.size());
    }
    counts.remove(0);
    const bool hasSeveral = std::ranges::any_of(counts, [](qsizetype count) { return count > 1; });
    const bool isEven = counts.size() == 1;
    const bool singles = lengths == QSet<qsizetype>{1} && all(evenlySpaced);
    const bool isTight = std::ranges::none_of(lines, [](const QString& line) {
        return line.startsWith(u' ') || line.trimmed().contains("  ");
    });
    static const QRegularExpression codes(R"(^ *(?:(?:\p{L}\d{1,2}|\.+|0+)(?: +|$))*$)");
    const bool parted =
        hasSeveral && ((singles && (marksEmpties || isEven || isTight)) ||
                       (all(shortNumbers) && marksEmpties) || (isEven && all(codes)));
    if (hasSeveral && !parted && isEven && all(shortNumbers))
        fail(firstLine, "these may be numbers parted by spaces, or digits with gaps; part the "
                        "cells with commas, or write . for an empty one");
    if (!parted)
        refuseProse(lines, firstLine);
    std::vector<Row> rows;
    for (const QString& line : lines)
        rows.push_back(
            {firstLine++, parted ? line.split(u' ', Qt::SkipEmptyParts) : lettersOf(line)});
    return rows;
}

TextGrid unseparatedGrid(QStringList lines, Conversion& conversion)
{
    TextGrid grid;
    int line = 1;
    for (; line <= mostTitleLines && !lines.isEmpty(); ++line) {
        const bool isBlank = lines.first().trimmed().isEmpty();
        if (!isBlank && !isTitleLine(lines.first().left(200), lines.mid(1, 200)))
            break;
        takeAsTitle(grid, lines.first().simplified(), conversion);
        lines.removeFirst();
    }
    grid.rows = unseparatedRows(lines, line);
    return grid;
}

bool isTitleRow(std::span<const Row> rows)
{
    static const QRegularExpression word(R"(\p{L}{3}|\p{Lo}{2})");
    const QStringList& cells = rows.front().cells;
    const auto isFilled = [](const QString& cell) { return !cell.trimmed().isEmpty(); };
    const auto recurs = [&](const Row& row) {
        return std::ranges::any_of(
            row.cells, [&](const QString& cell) { return isFilled(cell) && cells.contains(cell); });
    };
    if (rows.size() == 1 || !isFilled(cells.first()) || cells.size() > 1'000 ||
        std::ranges::any_of(rows.subspan(1), recurs))
        return false;
    const QString text = cells.join(u' ').simplified();
    // Words over a grid of short symbols, a spreadsheet's column letters, or a lone phrase.
    const bool overSymbols = text.contains(word) && !rows.back().cells.join(u' ').contains(word);
    return overSymbols || text.startsWith("A B C") ||
           (std::ranges::count_if(cells, isFilled) == 1 &&
            (readsAsWords(text) || (text.contains(word) && text.contains(u' '))));
}

TextGrid separatedGrid(std::vector<Row> rows, Conversion& conversion)
{
    TextGrid grid;
    auto first = rows.begin();
    for (; first != rows.end() && first - rows.begin() < mostTitleLines; ++first) {
        const QString text = first->cells.join(u' ').simplified();
        // Rows of blank cells are the level's margin, unless they only set off a title.
        const bool isSpacing =
            text.isEmpty() && (first->cells.size() == 1 || !grid.title.isEmpty());
        if (!isSpacing && !isTitleRow({first, rows.end()}))
            break;
        takeAsTitle(grid, text, conversion);
    }
    grid.rows.assign(first, rows.end());
    static const QRegularExpression run(R"(^([^\p{L}\p{N}\s.])\1\1)");
    for (const Row& row : grid.rows) {
        if (row.cells.first().trimmed().contains(u' '))
            refuseHeading(row.cells.first(), row.line);
        if (row.cells.first().contains(run))
            fail(row.line, inQuotes(row.cells.first().toStdString()) +
                               " may be one cell or a row of them; part all the cells alike");
    }
    return grid;
}

QString plainSymbol(const QString& cell)
{
    const std::optional<double> number = parseNumber(cell.toStdString());
    return number ? QString::fromStdString(numberText(*number + 0.0)) : cell.trimmed();
}

void settleSymbols(TextGrid& grid, Conversion& conversion)
{
    // Tiled's own CSV counts tiles from 0.
    const bool emptyIsMinusOne =
        std::ranges::any_of(grid.rows, [](const Row& row) { return row.cells.contains(u"-1"); });
    conversion.note("-1 is taken as empty, and 0 as a brick", emptyIsMinusOne ? 1 : 0);
    for (Row& row : grid.rows) {
        for (QString& cell : row.cells) {
            const bool isLiteral = cell.size() > 1 && cell.startsWith(u'\'');
            cell = isLiteral ? cell.sliced(1) : plainSymbol(cell);
            conversion.note("- and _ are taken as bricks; write . for an empty cell",
                            !isLiteral && (cell == u'-' || cell == u'_') ? 1 : 0);
            if (!isLiteral && (cell.count(u'.') == cell.size() || cell == u"FALSE" ||
                               cell == (emptyIsMinusOne ? u"-1" : u"0")))
                cell.clear();
        }
    }
}

} // namespace

TextGrid parseTextGrid(std::string_view source, Conversion& conversion)
{
    if (source.size() > mostCharacters)
        throw FileError("the grid is larger than the limit of 8 MiB");
    QString text = narrowed(QString::fromUtf8(QByteArrayView(source))).remove(QChar(0x1a));
    // What comes along from a README or a program: fences, comments, a template string's ends.
    static const QRegularExpression fence(R"(^```\w*$|^// .*$|^.*= *`$|^`;?$)",
                                          QRegularExpression::MultilineOption);
    text.remove(fence);
    while (text.endsWith(u'\n'))
        text.chop(1);
    static const QRegularExpression array(R"((?:^|[=:(]|\*/)\s*\[\s*(?:\[|["'`/]|\d+\s*,))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression bareRow(R"re(^\s*(?:"[^"]{2,}"|\[[^\[\]]*\]),?\s*$)re");
    static const QRegularExpression declared(R"re(^"?sep=(.)"?\n)re",
                                             QRegularExpression::CaseInsensitiveOption);
    TextGrid grid;
    if (const QRegularExpressionMatch match = declared.match(text); match.hasMatch())
        grid = separatedGrid(splitAt(text.sliced(match.capturedEnd()), match.captured(1).at(0), 2),
                             conversion);
    else if (const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
             lines.size() > 1 &&
             std::ranges::all_of(lines, [](const QString& line) { return line.contains(bareRow); }))
        grid.rows = arrayRows(u'[' + text + u']');
    else if (text.contains(array))
        grid.rows = arrayRows(text);
    else if (const std::optional<QChar> separator = separatorOf(text.split(u'\n')))
        grid = separatedGrid(splitAt(text, *separator, 1), conversion);
    else
        grid = unseparatedGrid(text.split(u'\n'), conversion);
    settleSymbols(grid, conversion);
    return grid;
}

QString csvCell(const QString& symbol)
{
    static const QRegularExpression special(R"(^(?:[=+\-@'\s\[]|(?:0|\.+|FALSE)$))");
    static const QRegularExpression parting(R"([",;\t\r\n])");
    QString cell =
        symbol.contains(special) || plainSymbol(symbol) != symbol ? u'\'' + symbol : symbol;
    return cell.contains(parting) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

} // namespace ringbrick
