#include "engine/formats/cell_grid.h"

#include <span>

namespace ringbrick {
namespace {

constexpr double slackShare = 0.01;    ///< Of a cell.
constexpr int mostCellsAcross = 1'000; ///< Along one side.

/// Where the cells fall along one direction.
struct Lattice {
    double brickSize = 0;
    double pitch = 0;
    double firstCenter = 0; ///< Of the first cell within the arena.

    double placeOf(double coordinate) const
    {
        return std::clamp((coordinate - firstCenter) / pitch, -1e8, 1e8);
    }
    int cellOf(double coordinate) const
    {
        return static_cast<int>(std::lround(placeOf(coordinate)));
    }
    bool holds(double center, double size) const
    {
        return std::abs(placeOf(center) - cellOf(center)) < slackShare &&
               std::abs(size - brickSize) < slackShare * pitch;
    }
};

double commonest(std::vector<double> values)
{
    std::ranges::sort(values);
    std::pair<std::ptrdiff_t, double> best;
    for (auto run = values.begin(); run != values.end();) {
        const auto end = std::upper_bound(run, values.end(), *run + std::abs(*run) * 1e-9);
        best = end - run > best.first ? std::pair(end - run, *run) : best;
        run = end;
    }
    return best.second;
}

Lattice latticeOf(const Level& level, std::span<const Bounds> boxes, double Vec2::* axis,
                  double usualSize)
{
    const double edge = level.arena.bounds().min.*axis;
    if (boxes.empty())
        return {usualSize, usualSize, edge + usualSize / 2};
    std::vector<double> values;
    for (const Bounds& box : boxes)
        values.push_back(box.size().*axis);
    Lattice lattice{commonest(values)};
    std::vector<double> centers;
    for (const Bounds& box : boxes) {
        if (std::abs(box.size().*axis - lattice.brickSize) < slackShare * lattice.brickSize)
            centers.push_back(box.center().*axis);
    }
    // Bricks may be laid with an even gap between them.
    std::ranges::sort(centers);
    values.clear();
    for (std::size_t index = 1; index < centers.size(); ++index) {
        const double step = centers[index] - centers[index - 1];
        if (step > (1 - slackShare) * lattice.brickSize && step < 1.45 * lattice.brickSize)
            values.push_back(step);
    }
    lattice.pitch = values.empty() ? lattice.brickSize : commonest(values);
    for (double& center : centers) {
        const double cells = (center - edge) / lattice.pitch;
        center = std::round((cells - std::floor(cells + slackShare)) * 1e6) / 1e6;
    }
    lattice.firstCenter = edge + commonest(centers) * lattice.pitch;
    return lattice;
}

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
    Bounds all;
    for (const Block& block : level.blocks)
        all = all.united(boxes.emplace_back(block.box().bounds()));
    const Lattice x = latticeOf(level, boxes, &Vec2::x, level.gridWidth());
    const Lattice y = latticeOf(level, boxes, &Vec2::y, level.gridHeight());
    const Vec2 inset{x.brickSize / 2, y.brickSize / 2};
    const Bounds used = boxes.empty()
                            ? Bounds{{x.firstCenter, y.firstCenter}, {x.firstCenter, y.firstCenter}}
                            : Bounds::between(all.min + inset, all.max - inset);
    const int across = std::max(x.cellOf(level.arena.bounds().max.x - x.pitch / 2) + 1, 2);

    CellGrid grid{columns, rows};
    if (columns == 0) {
        grid.columns = std::min(std::max(across, x.cellOf(used.max.x) - x.cellOf(used.min.x) + 1),
                                mostCellsAcross);
        grid.rows = std::clamp(y.cellOf(used.max.y) - std::min(y.cellOf(used.min.y), 0) + 1, 1,
                               mostCellsAcross);
    }
    grid.cells.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
    const int left = startFor((across - grid.columns) / 2, x.cellOf(used.min.x),
                              x.cellOf(used.max.x), grid.columns);
    const int top = startFor(0, y.cellOf(used.min.y), y.cellOf(used.max.y), grid.rows);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Block& block = level.blocks[index];
        const Vec2 center = block.center();
        const bool isOnGrid = std::fmod(block.angle, 90) == 0 &&
                              x.holds(center.x, boxes[index].size().x) &&
                              y.holds(center.y, boxes[index].size().y);
        const int column = x.cellOf(center.x) - left;
        const int row = y.cellOf(center.y) - top;
        if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows) {
            conversion.lose(Message::tr("a block beyond the %1 × %2 cells is left out")
                                .arg(grid.columns, grid.rows));
        } else if (const Block*& cell =
                       grid.cells[static_cast<std::size_t>(row) * grid.columns + column];
                   cell) {
            conversion.lose(Message::tr("a block is left out, as another has its cell"));
        } else {
            cell = &block;
            conversion.lose(
                Message::tr(
                    "a block that is off the grid, turned or of another size becomes one cell"),
                isOnGrid ? 0 : 1);
        }
    }
    return grid;
}

} // namespace ringbrick
