#include "engine/formats/tables/titles.h"

#include "engine/text/text.h"

#include <QRegularExpression>
#include <QSet>

namespace ringbrick::grid {
namespace {

bool isHeading(const QString& line)
{
    static const QRegularExpression heading(
        R"(^\W*(?:level|stage|round|map)\b(?:\W*\d|\s+\p{L}|\W*$))",
        QRegularExpression::CaseInsensitiveOption);
    return line.contains(heading);
}

} // namespace

bool readsAsWords(const QString& line)
{
    static const QRegularExpression words(
        R"(\b\p{Lu}(\p{Ll})(?!\1)\p{Ll}{2,}|\p{Ll}{2},? (\p{Ll})(?!\2)\p{Ll})");
    return isHeading(line) || line.contains(words);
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

bool isTitleRow(std::span<const Row> rows)
{
    static const QRegularExpression word(R"(\p{L}{3}|\p{Lo}{2})");
    const QStringList& cells = rows.front().cells;
    const auto isFilled = [](const QString& cell) { return !cell.trimmed().isEmpty(); };
    const QSet<QString> symbols(cells.begin(), cells.end());
    const auto recurs = [&](const Row& row) {
        return std::ranges::any_of(row.cells, [&](const QString& cell) {
            return isFilled(cell) && symbols.contains(cell);
        });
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

void refuseHeading(const QString& text, int line)
{
    if (isHeading(text))
        fail(line, Message::tr("%1 looks like the heading of another level; a grid file holds one")
                       .arg(inQuotes(text.simplified().toStdString())));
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
            fail(firstLine + index,
                 Message::tr("this is not a level file: %1 is not a row of a grid")
                     .arg(inQuotes(line.toStdString())));
    }
}

} // namespace ringbrick::grid
