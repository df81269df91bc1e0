#include "engine/formats/text_grid.h"

#include "engine/formats/text_input.h"
#include "engine/json/text.h"

#include <QRegularExpression>
#include <QSet>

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
    return text.remove(QChar(0x200b)).remove(QChar(0xfeff));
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
            rows.push_back({line, lettersOf(value)});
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
    const bool onlyFirst =
        linesWith(best) == 1 && filled > 1 && lines.first().contains(best) &&
        lines.first().contains(QRegularExpression(R"(\p{L}{2},? \p{L}|\p{Lo}{2})"));
    return linesWith(best) > 0 && !onlyFirst && (linesWith(best) > 1 || filled <= 3)
               ? std::optional(best)
               : std::nullopt;
}

bool isTitleLine(const QString& line, const QString& rest)
{
    QSet<QChar> unseen;
    for (const QChar letter : line) {
        if (letter.isLetter() && !rest.contains(letter))
            unseen.insert(letter);
    }
    static const QRegularExpression word(R"(\p{Ll}\p{Ll}|\p{Lo}|\p{L}{3})");
    return !rest.trimmed().isEmpty() && unseen.size() >= (line.contains(u' ') ? 2 : 3) &&
           line.contains(word) && 4 * unseen.size() > line.count(QRegularExpression(R"(\p{L})"));
}

void refuseProse(const QStringList& lines, int firstLine)
{
    static const QRegularExpression prose(
        R"(\b\p{L}*(\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}\p{L}*\b.*? \p{L}*(\p{Ll})(?!\3)\p{Ll})");
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].left(200);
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
    static const QRegularExpression shortNumbers(R"(^ *(?:(?:-?\d{1,2}|\.)(?: +|$))*$)");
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
    const bool parted =
        hasSeveral && (singles || all(shortNumbers)) && (marksEmpties || (isEven && singles));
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

TextGrid unseparatedGrid(QStringList lines)
{
    TextGrid grid;
    int line = 1;
    for (; line <= mostTitleLines && !lines.isEmpty(); ++line) {
        const bool isBlank = lines.first().trimmed().isEmpty();
        if (!isBlank && !isTitleLine(lines.first().left(200), lines.mid(1, 200).join(u'\n')))
            break;
        grid.title = grid.title.isEmpty() ? lines.first().simplified() : grid.title;
        lines.removeFirst();
    }
    grid.rows = unseparatedRows(lines, line);
    return grid;
}

TextGrid separatedGrid(std::vector<Row> rows)
{
    TextGrid grid;
    auto first = rows.begin();
    for (; first != rows.end() && first - rows.begin() < mostTitleLines; ++first) {
        const QString text = first->cells.join(u' ').simplified();
        const auto isFilled = [](const QString& cell) { return !cell.trimmed().isEmpty(); };
        const auto recurs = [&](const Row& row) {
            return std::ranges::any_of(row.cells, [&](const QString& cell) {
                return isFilled(cell) && first->cells.contains(cell);
            });
        };
        const auto filled = std::ranges::count_if(first->cells, isFilled);
        const bool isWordy = text.contains(QRegularExpression(R"(\p{L}{3}|\p{Lo}{2})"));
        const bool isTitle = isWordy && (filled == 1 || (filled == 2 && text.count(u' ') > 1)) &&
                             first + 1 != rows.end() && std::none_of(first + 1, rows.end(), recurs);
        // Rows of blank cells are the level's margin, unless they only set off a title.
        if (!isTitle && !(text.isEmpty() && (first->cells.size() == 1 || !grid.title.isEmpty())))
            break;
        grid.title = grid.title.isEmpty() ? text : grid.title;
    }
    grid.rows.assign(first, rows.end());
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
            if (!isLiteral && (cell == u'.' || cell == (emptyIsMinusOne ? u"-1" : u"0")))
                cell.clear();
        }
    }
}

} // namespace

TextGrid parseTextGrid(std::string_view source, Conversion& conversion)
{
    if (source.size() > mostCharacters)
        throw FileError("the grid is larger than the limit of 8 MiB");
    QString text =
        narrowed(QString::fromUtf8(source.data(), std::ssize(source))).remove(QChar(0x1a));
    while (text.endsWith(u'\n'))
        text.chop(1);
    static const QRegularExpression array(R"((?:^|[=:(]|\*/)\s*\[\s*(?:\[|["'`/]|\d+\s*,))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression declared(R"re(^"?sep=(.)"?\n)re",
                                             QRegularExpression::CaseInsensitiveOption);
    TextGrid grid;
    if (const QRegularExpressionMatch match = declared.match(text); match.hasMatch())
        grid = separatedGrid(splitAt(text.sliced(match.capturedEnd()), match.captured(1).at(0), 2));
    else if (text.contains(array))
        grid.rows = arrayRows(text);
    else if (const std::optional<QChar> separator = separatorOf(text.split(u'\n')))
        grid = separatedGrid(splitAt(text, *separator, 1));
    else
        grid = unseparatedGrid(text.split(u'\n'));
    settleSymbols(grid, conversion);
    if (!grid.title.isEmpty())
        conversion.note(inQuotes(grid.title.toStdString()) +
                        " above the grid is taken as its title");
    return grid;
}

QString csvCell(const QString& symbol)
{
    static const QRegularExpression special(R"(^(?:[=+\-@'\s\[]|[0.]$))");
    static const QRegularExpression parting(R"([",;\t\r\n])");
    QString cell =
        symbol.contains(special) || plainSymbol(symbol) != symbol ? u'\'' + symbol : symbol;
    return cell.contains(parting) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

} // namespace ringbrick
