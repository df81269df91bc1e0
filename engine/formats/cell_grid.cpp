#include "engine/formats/cell_grid.h"

#include "engine/formats/cell_layout.h"

#include <algorithm>

namespace ringbrick {
namespace {

constexpr int mostCellsAcross = 1'000; ///< Along one side.

/// A run of cells; only the first cell when it has been given none.
struct CellRun {
    int first = 0;
    int last = 0;
    bool isEmpty = true;

    void add(int from, int to)
    {
        *this = {isEmpty ? from : std::min(first, from), isEmpty ? to : std::max(last, to), false};
    }
};

/// The first cell to keep: `wanted`, or as near to it as keeps all from `first` to `last`.
int startFor(int wanted, int first, int last, int room)
{
    return last - first < room ? std::clamp(wanted, last - room + 1, first)
                               : std::clamp(wanted, first, last - room + 1);
}

} // namespace

CellGrid cellGridOf(const Level& level, int columns, int rows, Conversion& conversion)
{
    for (const Ring& ring : level.rings)
        conversion.lose(Message::tr("a brick of a ring is left out, as a grid has no rings"),
                        ring.brickCount());
    conversion.note(Message::tr("a round arena becomes a rect one"), level.arena.isRound() ? 1 : 0);
    std::vector<Bounds> boxes;
    boxes.reserve(level.blocks.size());
    for (const Block& block : level.blocks)
        boxes.push_back(block.box().bounds());
    const CellLayout layout(level, boxes);
    const CellLine& y = layout.down;
    int across = 2;
    for (const CellLine& x : layout.rows)
        across = std::max(across, x.cellOf(level.arena.bounds().max.x - x.pitch / 2) + 1);
    // A bond's shifted rows have a piece at each wall, which is one more than there are columns.
    const auto isSpare = [&](const Bounds& box) {
        const CellLine& x = layout.across(box.center().y);
        const int column = x.cellOf(box.center().x);
        return layout.isStaggered() && box.size().x < 0.99 * x.brickSize &&
               (column == -1 || column == across);
    };
    CellRun usedX;
    CellRun usedY;
    for (const Bounds& box : boxes) {
        const CellLine& x = layout.across(box.center().y);
        const Vec2 inset{std::min(x.brickSize, box.size().x) / 2,
                         std::min(y.brickSize, box.size().y) / 2};
        if (!isSpare(box)) {
            usedX.add(x.cellOf(box.min.x + inset.x), x.cellOf(box.max.x - inset.x));
            usedY.add(y.cellOf(box.min.y + inset.y), y.cellOf(box.max.y - inset.y));
        }
    }
    conversion.lose(Message::tr("staggered rows are lined up"), layout.isStaggered() ? 1 : 0);

    CellGrid grid{columns, rows};
    if (columns == 0) {
        grid.columns = std::min(std::max(across, usedX.last - usedX.first + 1), mostCellsAcross);
        grid.rows = std::clamp(usedY.last - std::min(usedY.first, 0) + 1, 1, mostCellsAcross);
    }
    grid.cells.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
    const int left = startFor((across - grid.columns) / 2, usedX.first, usedX.last, grid.columns);
    const int top = startFor(0, usedY.first, usedY.last, grid.rows);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Block& block = level.blocks[index];
        const Vec2 center = block.center();
        const CellLine& x = layout.across(center.y);
        const bool isOnGrid = std::fmod(block.angle, 90) == 0 &&
                              x.holds(center.x, boxes[index].size().x) &&
                              y.holds(center.y, boxes[index].size().y);
        const int column = x.cellOf(center.x) - left;
        const int row = y.cellOf(center.y) - top;
        if (isSpare(boxes[index])) {
            conversion.lose(Message::tr("a part brick at the end of a staggered row is left out"));
        } else if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows) {
            conversion.lose(Message::tr("a block beyond the %1 × %2 cells is left out")
                                .arg(grid.columns, grid.rows));
        } else if (const Block*& cell =
                       grid.cells[static_cast<std::size_t>(row) * grid.columns + column];
                   cell) {
            conversion.lose(Message::tr("a block is left out, as another has its cell"));
        } else {
            cell = &block;
            conversion.lose(Message::tr("a round or polygon block becomes a box"),
                            block.shape == BlockShape::Box ? 0 : 1);
            conversion.lose(
                Message::tr(
                    "a block that is off the grid, turned or of another size becomes one cell"),
                isOnGrid ? 0 : 1);
        }
    }
    return grid;
}

} // namespace ringbrick
