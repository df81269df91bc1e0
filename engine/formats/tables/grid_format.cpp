#include "engine/formats/format.h"

#include "engine/formats/cell_grid.h"
#include "engine/formats/importing.h"
#include "engine/formats/tables/text_grid.h"
#include "engine/formats/text_input.h"
#include "engine/level/fields.h"
#include "engine/text/text.h"

#include <QHash>

namespace ringbrick {
namespace csv {
namespace {

constexpr Vec2 cell{50, 20};
constexpr int longestSymbol = 60;
/// More than this many, most of them used once, are a table of something else.
constexpr int usualSymbols = 40;

/// Any text that no other format has taken.
bool recognises(std::string_view /*bytes*/, std::string_view text)
{
    const auto isBinary = [](unsigned char byte) {
        return byte < ' ' && byte != '\n' && byte != '\t' && byte != 0x1a;
    };
    return std::ranges::none_of(text, isBinary) && !trimmed(text).starts_with("<?xml");
}

Color colorFor(const QString& symbol, int index)
{
    constexpr QStringView initials = u"ROYGCBPMW";
    const std::string name = symbol.toStdString();
    if (symbol.size() == 1 && initials.contains(symbol[0].toUpper()))
        return distinctColor(static_cast<int>(initials.indexOf(symbol[0].toUpper())));
    if (const int number = symbol.toInt(); number > 0)
        return distinctColor(number - 1);
    return (symbol.startsWith(u'#') ? parseColor(name) : colorNamedIn(name))
        .value_or(distinctColor(index));
}

Pack read(Source& source, Conversion& conversion)
{
    const TextGrid grid = parseTextGrid(lenientText(source.bytes), conversion);
    PackBuilder pack;
    Level& level = pack.addLevel({grid.title.toStdString()}, {});
    QHash<QString, std::string> kinds;
    qsizetype columns = 1;
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
        const auto& [line, cells] = grid.rows[index];
        const std::string place = linePlace(line);
        conversion.step(index, grid.rows.size());
        columns = std::max(columns, cells.size());
        for (int column = 0; column < cells.size(); ++column) {
            const QString& symbol = cells[column];
            if (symbol.isEmpty())
                continue;
            if (symbol.size() > longestSymbol ||
                (kinds.size() > usualSymbols && 2 * kinds.size() > std::ssize(level.blocks) &&
                 !symbol[0].isDigit() && symbol[0] != u'#'))
                throw FileError(place, Message::tr("this is not a level file: %1 and the cells "
                                                   "before it do not look like symbols for bricks")
                                           .arg(inQuotes(symbol.toStdString())));
            if (!kinds.contains(symbol))
                kinds[symbol] =
                    pack.useKind({symbol.toStdString(), colorFor(symbol, pack.kindCount())}, place);
            pack.addBlock({column * cell.x, static_cast<double>(index) * cell.y, cell.x, cell.y,
                           kinds[symbol]},
                          place);
        }
    }
    const double width = static_cast<double>(columns) * cell.x;
    fitArena(level, {width, std::max(0.75 * width, 300.0)}, cell);
    return std::move(pack.pack());
}

QByteArray write(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                 Conversion& conversion)
{
    const CellGrid grid = cellGridOf(level, 0, 0, conversion);
    const KindIndex kinds(pack.kinds);
    QString text;
    for (int index = 0; const Block* block : grid.cells) {
        text += block ? csvCell(QString::fromStdString(block->kind)) : "0";
        text += ++index % grid.columns == 0 ? "\r\n" : ",";
        if (!block)
            continue;
        conversion.note(Message::tr("a drop is left out"), block->drop.empty() ? 0 : 1);
        conversion.note(Message::tr("a brick keeps its kind's name, but not its hits or behaviour"),
                        hasBehaviour(kinds.at(block->kind)) ? 1 : 0);
    }
    // Spreadsheets take a file without the mark for their own locale's encoding.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xef\xbb\xbf" + bytes;
}

} // namespace
} // namespace csv

Format gridFormat()
{
    return {.id = "csv",
            .label = QT_TRANSLATE_NOOP("Format", "Grid of cells"),
            .extension = "csv",
            .otherPatterns = "*.tsv *.txt *.js",
            .isGrid = true,
            .isStill = true,
            .recognises = csv::recognises,
            .read = csv::read,
            .writeLevel = csv::write};
}

} // namespace ringbrick
