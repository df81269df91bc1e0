#include "engine/formats/tables/csv.h"

#include "engine/formats/cell_grid.h"
#include "engine/formats/tables/table.h"
#include "engine/formats/tables/wording.h"
#include "engine/level/fields.h"

namespace ringbrick::tables {

QString csvCell(const QString& symbol)
{
    static const QRegularExpression special(R"(^[=+\-@'\s\[])");
    static const QRegularExpression parting(R"([",;\t\r\n])");
    const bool needsMark = symbol.contains(special) || plainSymbol(symbol) != symbol ||
                           emptinessOf(symbol) != Emptiness::None;
    QString cell = needsMark ? u'\'' + symbol : symbol;
    return cell.contains(parting) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

QByteArray writeCsv(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                    Conversion& conversion)
{
    const CellGrid grid = cellGridOf(level, 0, 0, conversion);
    const KindIndex kinds(pack.kinds);
    QHash<const Kind*, QString> cells;
    QString text;
    for (int index = 0; const Block* block : grid.cells) {
        const Kind* kind = block ? &kinds.at(block->kind) : nullptr;
        if (!cells.contains(kind))
            cells[kind] = kind ? csvCell(QString::fromStdString(kind->name)) : "0";
        text += cells[kind];
        text += ++index % grid.columns == 0 ? "\r\n" : ",";
        if (!block)
            continue;
        conversion.note(Message::tr("a drop is left out"), block->drop.empty() ? 0 : 1);
        conversion.note(Message::tr("a brick keeps its kind's name, but not its hits or behaviour"),
                        hasBehaviour(*kind) ? 1 : 0);
    }
    // Spreadsheets take a file without the mark for their own locale's encoding.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xef\xbb\xbf" + bytes;
}

} // namespace ringbrick::tables
