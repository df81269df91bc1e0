#include "engine/formats/tables/csv.h"

#include "engine/formats/cell_grid.h"
#include "engine/formats/tables/table_pack.h"
#include "engine/formats/tables/wording.h"
#include "engine/level/fields.h"

namespace ringbrick::tables {
namespace {

QString quotedIfNeeded(QString cell)
{
    static const QRegularExpression parting(R"([",;\t\r\n])");
    return cell.contains(parting) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

QString literalCell(const QString& symbol)
{
    return quotedIfNeeded(u'\'' + symbol);
}

QByteArray csvOf(const CellGrid& grid, QString (*cellFor)(const QString&))
{
    std::map<std::string_view, QByteArray> cells;
    QByteArray text;
    for (int index = 0; const Block* block : grid.cells) {
        if (block && !cells.contains(block->kind))
            cells[block->kind] = cellFor(QString::fromStdString(block->kind)).toUtf8();
        text += block ? cells[block->kind] : "0";
        text += ++index % grid.columns == 0 ? "\r\n" : ",";
    }
    return text;
}

/// Names such as "Level 1" or "x" can make a row look like a heading.
bool readsBackAs(const QByteArray& csv, const CellGrid& grid)
{
    try {
        Conversion unheard;
        const std::string text = QByteArray(csv).replace("\r\n", "\n").toStdString();
        const Table table = tableOf(text, {}, unheard);
        const Pack pack = readingOf(table, {}, {}, unheard).pack;
        std::vector<const Block*> blocks = grid.cells;
        std::erase(blocks, nullptr);
        return std::ranges::equal(pack.levels[0].blocks, blocks, {}, &Block::kind, &Block::kind);
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

QString csvCell(const QString& symbol)
{
    static const QRegularExpression special(R"(^[=+\-@'\s\[])");
    const bool needsMark = symbol.contains(special) || plainSymbol(symbol) != symbol ||
                           emptinessOf(symbol) != Emptiness::None;
    return needsMark ? literalCell(symbol) : quotedIfNeeded(symbol);
}

QByteArray writeCsv(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                    Conversion& conversion)
{
    const CellGrid grid = cellGridOf(level, 0, 0, conversion);
    const KindIndex kinds(pack.kinds);
    for (const Block* block : grid.cells) {
        if (!block)
            continue;
        conversion.note(Message::tr("a drop is left out"), block->drop.empty() ? 0 : 1);
        conversion.note(Message::tr("a brick keeps its kind's name, but not its hits or behaviour"),
                        hasBehaviour(kinds.at(block->kind)) ? 1 : 0);
    }
    QByteArray text = csvOf(grid, csvCell);
    if (!readsBackAs(text, grid))
        text = csvOf(grid, literalCell);
    // Spreadsheets take a file without the mark for their own locale's encoding.
    return QString::fromUtf8(text).size() == text.size() ? text : "\xef\xbb\xbf" + text;
}

} // namespace ringbrick::tables
