#include "engine/formats/tables/cells.h"

#include "engine/formats/tables/titles.h"
#include "engine/text/text.h"

#include <QRegularExpression>
#include <QSet>

#include <utility>

namespace ringbrick::grid {
namespace {

constexpr qsizetype mostCells = 2'000'000;
constexpr qsizetype longestCell = 4'000;

void requireFewCells(qsizetype count, int line)
{
    if (count > mostCells)
        fail(line, Message::tr("there are more cells than the limit of %1").arg(mostCells));
}

QStringList lettersOf(const QString& text)
{
    QStringList letters;
    for (const char32_t letter : text.toUcs4())
        letters.append(QString::fromUcs4(&letter, 1));
    return letters;
}

} // namespace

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

std::vector<Row> splitAt(const QString& text, QChar separator, int line)
{
    std::vector<Row> rows = {{line, {QString()}}};
    int openedAt = 0;
    requireFewCells(text.count(separator), line);
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        QString& cell = rows.back().cells.last();
        if (cell.size() > longestCell)
            fail(openedAt > 0 ? openedAt : line,
                 openedAt > 0 ? Message::tr("a quotation mark is never closed")
                              : Message::tr("a cell is longer than the limit of %1 characters")
                                    .arg(longestCell));
        line += letter == u'\n' ? 1 : 0;
        if (letter == u'"' && openedAt > 0 && at + 1 < text.size() && text[at + 1] == u'"')
            cell += text[++at];
        else if (letter == u'"' && (openedAt > 0 || QStringView(cell).trimmed().isEmpty()))
            openedAt = openedAt > 0 ? 0 : line;
        else if (letter == separator && openedAt == 0)
            rows.back().cells.append(QString());
        else if (letter == u'\n' && openedAt == 0)
            rows.push_back({line, {QString()}});
        else
            cell += letter;
    }
    if (openedAt > 0)
        fail(openedAt, Message::tr("a quotation mark is never closed"));
    return rows;
}

std::vector<Row> arrayRows(const QString& text)
{
    static const QRegularExpression token(
        R"(//[^\n]*|/\*.*?(?:\*/|\z)|"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[\[\],\n]|[^\s\[\],/]+)",
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<Row> rows;
    int line = 1;
    int depth = 0;
    bool hasEnded = false;
    bool wantsValue = false;
    qsizetype cells = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString word = match.captured();
        line += static_cast<int>(word.count(u'\n'));
        const bool isQuoted = word.size() > 1 && QStringView(u"\"'`").contains(word[0]);
        const QString value = isQuoted ? word.sliced(1, word.size() - 2) : word;
        requireFewCells(cells +=
                        depth == 1 && isQuoted ? value.size() : word.count(u',') + word.count(u'['),
                        line);
        if (word == u'[') {
            if (++depth > 2 || hasEnded)
                fail(line, Message::tr("expected one array of rows, but here is another; take one "
                                       "level at a time"));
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
            fail(line,
                 depth == 1
                     ? Message::tr(
                           "a flat array does not say how long its rows are; put each in [ ]")
                     : Message::tr("expected a comma before %1").arg(inQuotes(word.toStdString())));
        }
    }
    if (depth != 0)
        fail(line, Message::tr("the array breaks off here"));
    return rows;
}

std::vector<Row> unseparatedRows(const QStringList& lines, int firstLine)
{
    static const QRegularExpression evenlySpaced(R"(^(?:[^ ]? |  )*[^ ]? *$)");
    static const QRegularExpression shortNumbers(R"(^ *(?:(?:-?\d{1,3}|\.)(?: +|$))*$)");
    const auto all = [&](const QRegularExpression& pattern) {
        return std::ranges::all_of(lines, [&](const QString& line) {
            return line.size() < 4'000 && line.contains(pattern);
        });
    };
    requireFewCells(lines.join(u'\n').remove(u' ').size(), firstLine);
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
        fail(firstLine,
             Message::tr("these may be numbers parted by spaces, or digits with gaps; part the "
                         "cells with commas, or write . for an empty one"));
    if (!parted) {
        requireFewCells(lines.join(QString()).size(), firstLine);
        refuseProse(lines, firstLine);
    }
    std::vector<Row> rows;
    for (const QString& line : lines)
        rows.push_back(
            {firstLine++, parted ? line.split(u' ', Qt::SkipEmptyParts) : lettersOf(line)});
    return rows;
}

} // namespace ringbrick::grid
