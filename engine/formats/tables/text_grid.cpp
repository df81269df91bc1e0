#include "engine/formats/tables/text_grid.h"

#include "engine/formats/tables/cells.h"
#include "engine/formats/tables/titles.h"
#include "engine/formats/text_input.h"
#include "engine/text/text.h"

#include <QRegularExpression>

#include <span>

namespace ringbrick {
namespace {

using namespace grid;

constexpr std::size_t mostCharacters = std::size_t{8} << 20;
constexpr int mostTitleLines = 5;
constexpr int mostLines = 1'000'000;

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

void takeAsTitle(TextGrid& grid, const QString& text, Conversion& conversion)
{
    if (text.isEmpty())
        return;
    conversion.note((grid.title.isEmpty() ? Message::tr("%1 above the grid is taken as its title")
                                          : Message::tr("%1 above the grid is left out"))
                        .arg(inQuotes(text.toStdString())));
    grid.title = grid.title.isEmpty() ? text : grid.title;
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
            fail(row.line,
                 Message::tr("%1 may be one cell or a row of them; part all the cells alike")
                     .arg(inQuotes(row.cells.first().toStdString())));
    }
    return grid;
}

QString plainSymbol(const QString& cell)
{
    if (cell.size() < 2)
        return cell.trimmed();
    const std::optional<double> number = parseNumber(cell.toStdString());
    return number ? QString::fromStdString(numberText(*number + 0.0)) : cell.trimmed();
}

void settleSymbols(TextGrid& grid, Conversion& conversion)
{
    // Tiled's own CSV counts tiles from 0.
    const bool emptyIsMinusOne =
        std::ranges::any_of(grid.rows, [](const Row& row) { return row.cells.contains(u"-1"); });
    conversion.note(Message::tr("-1 is taken as empty, and 0 as a brick"), emptyIsMinusOne ? 1 : 0);
    for (Row& row : grid.rows) {
        for (QString& cell : row.cells) {
            const bool isLiteral = cell.size() > 1 && cell.startsWith(u'\'');
            cell = isLiteral ? cell.sliced(1) : plainSymbol(cell);
            conversion.note(Message::tr("- and _ are taken as bricks; write . for an empty cell"),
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
        throw FileError(Message::tr("the grid is larger than the limit of 8 MiB"));
    QString text = narrowed(QString::fromUtf8(QByteArrayView(source))).remove(QChar(0x1a));
    // What comes along from a README or a program: fences, comments, a template string's ends.
    static const QRegularExpression fence(R"(^```\w*$|^// .*$|^.*= *`$|^`;?$)",
                                          QRegularExpression::MultilineOption);
    text.remove(fence);
    static const QRegularExpression otherFormat(
        R"re(\A\s*(?:<\?xml|\{[\s\S]*?"(?:tilesets|format)"\s*:))re");
    if (text.contains(otherFormat))
        throw FileError(lineAndColumn({}, 0),
                        Message::tr("this is a map or a pack with something else round it, such as "
                                    "lines of ```; remove that"));
    while (text.endsWith(u'\n'))
        text.chop(1);
    if (text.count(u'\n') >= mostLines)
        throw FileError(Message::tr("there are more lines than the limit of %1").arg(mostLines));
    static const QRegularExpression array(
        R"((?:^[^\S\n]*|[=:(]\s*|\*/\s*)\[\s*(?:\[|["'`/]|\d+\s*,))",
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
