#include "engine/formats/tables/plain/headings.h"

#include "engine/formats/tables/wording.h"

namespace ringbrick::tables {

Strip headingText(const Strip& line)
{
    static const QRegularExpression signs(R"(^[\s\[<#=*/;~!@%"-]*+(.*?)[\s\]>#=*/,;:~"-]*$)");
    const QRegularExpressionMatch match = signs.match(line.text().left(400));
    return match.hasMatch() ? line.part(match.capturedStart(1), match.capturedEnd(1)) : Strip();
}

bool takeWords(const Strip& line, bool isOwn, const Table& table, Sheet& sheet)
{
    static const QRegularExpression setting = pattern(
        R"(^[\s#;-]*(?:level[ _]?)?(?:(?<name>name|title)|author)\s*[:=,\t]\s*"?(?<value>.*?)[\s,"]*$)");
    static const QRegularExpression otherSetting(
        R"(^[^:=]*[:=]|^\w+[,\t ]+[\d.]+\W*$|^[A-Z]+_[A-Z_]+$|^\W*(?i:begin|start)|^A\WB\WC|^(?i:col\w*\d))");
    if (const QRegularExpressionMatch match = setting.match(line.text().left(400));
        match.hasMatch()) {
        const Span span = line.spanOf(match.capturedStart("value"), match.capturedEnd("value"));
        (match.hasCaptured("name") ? sheet.name : sheet.author) = span.in(table.text);
        if (match.hasCaptured("name") && isOwn)
            sheet.namePlace = {span};
        return true;
    }
    const Strip heading = headingText(line);
    const qsizetype label = labelLength(heading.text());
    if (label > 0 && isOwn) {
        for (const auto& [number, span] : numbersIn(heading.part(0, label)))
            sheet.ordinals.push_back(span);
    }
    if (label == 0 && (line.text().contains(otherSetting) || !isOwn))
        return false;
    // A title may stand under a bare "Level 2".
    if (!sheet.name.empty() && (sheet.namePlace || label > 0))
        return label > 0;
    sheet.name = heading.text().simplified().toStdString();
    const bool isKeyword =
        label == 0 && isLevelHeading(heading.text()) && !heading.text().contains(u' ');
    if (label < heading.text().size() && isOwn && !isKeyword)
        sheet.namePlace = {heading.spanOf(label, heading.text().size())};
    return true;
}

bool takeNumbers(const Line& line, const Table& table, Sheet& sheet)
{
    static const QRegularExpression ofSize = pattern(R"(^\W*(?:size|rows|height|dim\w*)\b)");
    static const QRegularExpression ofWidth = pattern(R"(^\W*(?:width|col(?:umn)?s)\b)");
    static const QRegularExpression ofTotal = pattern(R"(^\W*(?:bricks|blocks|count|total)\b)");
    const bool isBare = line.role == LineRole::Numbers;
    const auto numbers = numbersIn(line.whole);
    if (isBare && sheet.rows.size() == 1 && numbers.size() == 2 && numbers[0].first > 1 &&
        qsizetype{numbers[0].first} * numbers[1].first == sheet.columns())
        reshape(sheet, numbers[0].first, table);
    const auto height = std::ssize(sheet.rows);
    bool isSize = false;
    for (const auto& [number, span] : numbers) {
        // Of a square, it cannot be told which is which.
        if (number == height && (isBare || line.whole.text().contains(ofSize))) {
            sheet.heights.push_back(span);
            isSize = true;
        } else if (number == sheet.columns() && (isBare || line.whole.text().contains(ofWidth))) {
            isSize = true;
        } else if (isBare && numbers.size() == 1) {
            sheet.ordinals.push_back(span);
        }
        if (isBare ? number != height && number != sheet.columns()
                   : line.whole.text().contains(ofTotal))
            sheet.totals.push_back(span);
    }
    return isSize;
}

} // namespace ringbrick::tables
