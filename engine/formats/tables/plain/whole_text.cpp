#include "engine/formats/tables/plain/whole_text.h"

#include "engine/formats/tables/wording.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {

void heedFences(std::vector<Line>& lines)
{
    const auto isFence = [](const Line& line) { return line.whole.text().startsWith(u"```"); };
    if (std::ranges::count_if(lines, isFence) < 2)
        return;
    for (bool isWithin = false; Line & line : lines) {
        if (isFence(line)) {
            isWithin = !isWithin;
            line.role = LineRole::Divider;
        } else if (!isWithin && line.role != LineRole::Blank) {
            line.role = line.whole.text().startsWith(u'#') ? LineRole::Words : LineRole::Comment;
        }
    }
}

void dropIndex(std::vector<Line>& lines)
{
    static const QRegularExpression heading(
        R"(^([,;\t])(?:0\g1[1]\g1[2]|1\g1[2]\g1[3]\g1[4]|A\g1B\g1C))");
    static const QRegularExpression number(R"(^(\d+)[,;\t])");
    const auto numberOf = [&](const Line& line) { return number.match(startOf(line.whole)); };
    if (lines.size() < 3 || !startOf(lines[0].whole).contains(heading) ||
        !numberOf(lines[1]).hasMatch() ||
        numberOf(lines[2]).captured(1).toInt() != numberOf(lines[1]).captured(1).toInt() + 1)
        return;
    lines[0].role = LineRole::Comment;
    for (Line& line : lines)
        line.cells = line.whole.part(numberOf(line).capturedLength(), line.whole.text().size());
}

void refuseProse(const SortedLines& sorted, const Table& table)
{
    static const QRegularExpression prose(
        R"(\b\p{L}*(\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}\p{L}*\b.*? \p{L}*(\p{Ll})(?!\3)\p{Ll})");
    constexpr int usualTitles = 8;
    const auto rowCount = std::ranges::count(sorted.lines, LineRole::Row, &Line::role);
    std::ptrdiff_t sentences = 0;
    std::ptrdiff_t words = 0;
    const Line* first = nullptr;
    for (const Line& line : sorted.lines) {
        const QString text = line.cells.text().left(200);
        const bool isSentence =
            line.role == LineRole::Row && sorted.cut.way == Cut::Way::Letters &&
            (text.contains(prose) || (rowCount == 1 && isOneWord(text) && text.toUpper() != text));
        const bool isTitle =
            line.role == LineRole::Words && evidentRole(line.whole) == LineRole::Row;

        sentences += isSentence ? 1 : 0;
        words += isTitle ? 1 : 0;
        first = !first && (isSentence || line.role == LineRole::Words) ? &line : first;
    }
    if (rowCount > 0 && 3 * sentences < rowCount && (words <= usualTitles || 2 * words <= rowCount))
        return;
    first = first ? first : sorted.lines.data();
    table.fail(first->whole.span().from,
               Message::tr("this is not a level file: %1 is not a row of a grid")
                   .arg(inQuotes(first->whole.text().toStdString())));
}

} // namespace ringbrick::tables
