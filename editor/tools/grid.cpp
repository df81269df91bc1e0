#include "editor/tools/grid.h"

#include "editor/document/conform.h"
#include "engine/level/limits.h"

#include <numeric>

namespace ringbrick {
namespace {

constexpr double mostCellsInLine = 4'000;
/// One past the limit, so that the edit is refused and not silently cut short.
constexpr std::size_t mostCells = limits::bricksInLevel + 1;

double nearestMultiple(double value, double step)
{
    return tidied(std::round(value / step) * step);
}

} // namespace

Grid::Grid(const ToolContext& context, const Pointer& pointer)
    : m_arena(context.level().arena), m_kind(context.kind().name), m_folds(context.symmetry.folds),
      m_snaps(context.snap != pointer.modifiers.testFlag(Qt::ControlModifier)),
      m_polar(m_snaps && context.polar),
      m_cell{context.level().gridWidth(), context.level().gridHeight()},
      m_step(m_snaps ? m_cell / 2 : Vec2{1, 1} * roundBelow(pointer.pixel * 2)),
      m_origin(m_snaps ? Vec2{} : stepped(pointer.position - m_cell / 2))
{
}

Vec2 Grid::stepped(Vec2 vector) const
{
    return {nearestMultiple(vector.x, m_step.x), nearestMultiple(vector.y, m_step.y)};
}

Vec2 Grid::snapped(Vec2 point) const
{
    if (!m_polar)
        return stepped(point);
    const Vec2 offset = point - m_arena.center();
    return tidied(m_arena.center() + direction(snappedAngle(angleOf(offset), spokeDegrees / 2)) *
                                         snappedRadius(length(offset)));
}

double Grid::snappedRadius(double radius) const
{
    return nearestMultiple(radius, m_polar ? m_step.y : std::min(m_step.x, m_step.y));
}

double Grid::snappedAngle(double degrees, double step) const
{
    return nearestMultiple(degrees, m_snaps ? step : 1);
}

Block Grid::cellAt(Vec2 point) const
{
    if (!m_polar)
        return rectCell(indexOf(point));
    const int circle = circleOf(point);
    return polarCell(
        circle, slotsSwept(cellsInCircle(circle), angleOf(point - m_arena.center()), 0).front());
}

std::vector<Block> Grid::cellsAlong(Vec2 from, Vec2 to) const
{
    const Vec2 first = indexOf(from);
    const Vec2 way = indexOf(to) - first;
    const double needed = m_polar ? std::ceil(2 * length(to - from) / std::min(m_cell.x, m_cell.y))
                                  : std::max(std::abs(way.x), std::abs(way.y));
    const int steps = static_cast<int>(std::min(needed, mostCellsInLine));
    std::vector<Block> cells;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / std::max(steps, 1);
        const Vec2 index = first + way * share;
        Block cell = m_polar ? cellAt(from + (to - from) * share)
                             : rectCell({std::round(index.x), std::round(index.y)});
        if (std::ranges::find(cells, cell) == cells.end())
            addIfInArena(cells, std::move(cell));
    }
    return cells;
}

std::vector<Block> Grid::cellsBetween(Vec2 from, Vec2 to, double sweep) const
{
    std::vector<Block> cells;
    if (m_polar) {
        const int last =
            std::min(std::max(circleOf(from), circleOf(to)), circleOf(m_arena.bounds().max));
        for (int circle = std::min(circleOf(from), circleOf(to));
             circle <= last && cells.size() < mostCells; ++circle) {
            for (const int index :
                 slotsSwept(cellsInCircle(circle), angleOf(from - m_arena.center()), sweep))
                addIfInArena(cells, polarCell(circle, index));
        }
        return cells;
    }
    const Bounds area = Bounds::between(from, to).intersected(m_arena.bounds());
    const Vec2 first = indexOf(area.min);
    const Vec2 span = indexOf(area.max) - first;
    for (int row = 0; !area.isEmpty() && row <= std::min(span.y, mostCellsInLine); ++row) {
        for (int column = 0;
             column <= std::min(span.x, mostCellsInLine) && cells.size() < mostCells; ++column)
            addIfInArena(cells, rectCell({first.x + column, first.y + row}));
    }
    return cells;
}

std::vector<Block> Grid::cellsBeside(const Block& cell) const
{
    const Box box = cell.box();
    std::vector<Block> cells;
    for (const Vec2 side : {Vec2{2, 0}, Vec2{-2, 0}, Vec2{0, 2}, Vec2{0, -2}})
        addIfInArena(cells, cellAt(box.fromLocal({side.x * box.half.x, side.y * box.half.y})));
    return cells;
}

Vec2 Grid::indexOf(Vec2 point) const
{
    return {std::floor((point.x - m_origin.x) / m_cell.x),
            std::floor((point.y - m_origin.y) / m_cell.y)};
}

Block Grid::rectCell(Vec2 index) const
{
    return {tidied(m_origin.x + index.x * m_cell.x), tidied(m_origin.y + index.y * m_cell.y),
            tidied(m_cell.x), tidied(m_cell.y), m_kind};
}

/// As many as fit side by side, in a number that the mirrors and, given room, the folds divide.
int Grid::cellsInCircle(int circle) const
{
    const double fitting = 90 / angleOf({circle * m_cell.y, m_cell.x / 2});
    const int even = 2 * static_cast<int>(std::clamp(fitting, 1.0, mostCellsInLine));
    const int unit = std::lcm(2, m_folds);
    return even < unit ? even : even / unit * unit;
}

int Grid::circleOf(Vec2 point) const
{
    return static_cast<int>(std::min(length(point - m_arena.center()) / m_cell.y, 1e9));
}

Block Grid::polarCell(int circle, int index) const
{
    const Vec2 center = m_arena.center();
    const Block onTop{center.x - m_cell.x / 2, center.y - (circle + 1) * m_cell.y, tidied(m_cell.x),
                      tidied(m_cell.y), m_kind};
    return Isometry{center, false, 90 + (index + 0.5) * 360 / cellsInCircle(circle)}.of(onTop);
}

void Grid::addIfInArena(std::vector<Block>& cells, Block cell) const
{
    if (m_arena.contains(cell.center()))
        cells.push_back(std::move(cell));
}

std::vector<int> slotsSwept(int count, double startDegrees, double sweep)
{
    const double start = wrapped360(startDegrees + std::min(sweep, 0.0));
    const int first = static_cast<int>(start * count / 360);
    const int last = static_cast<int>((start + std::min(std::abs(sweep), 360.0)) * count / 360);
    std::vector<int> swept;
    for (int slot = first; slot <= std::min(last, first + count - 1); ++slot)
        swept.push_back(slot % count);
    return swept;
}

double roundBelow(double value)
{
    return std::pow(10.0, std::floor(std::log10(value)));
}

} // namespace ringbrick
