#include "editor/tools/grid.h"

#include "editor/document/conform.h"
#include "engine/level/limits.h"

#include <numbers>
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
      m_polar(m_snaps && context.polar), m_wedges(context.polarWedges && context.shape().isBox()),
      m_shape(&context.shape()), m_pixel(pointer.pixel), m_lattice(context.level())
{
    m_step = m_snaps ? m_lattice.cell / 2 : Vec2{1, 1} * roundBelow(pointer.pixel * 2);
    if (!m_snaps)
        m_lattice.origin = stepped(pointer.position - m_lattice.cell / 2);
}

Vec2 Grid::stepped(Vec2 vector) const
{
    return {nearestMultiple(vector.x, m_step.x), nearestMultiple(vector.y, m_step.y)};
}

Vec2 Grid::snapped(Vec2 point) const
{
    if (!m_polar)
        return onLines(point);
    const Vec2 offset = point - m_arena.center();
    return tidied(m_arena.center() + direction(snappedAngle(angleOf(offset), spokeDegrees / 2)) *
                                         snappedRadius(length(offset)));
}

Vec2 Grid::onLines(Vec2 point, int parts) const
{
    if (!m_snaps)
        return stepped(point);
    const Vec2 step = m_step / parts;
    const double y = m_lattice.origin.y + nearestMultiple(point.y - m_lattice.origin.y, step.y);
    const double start = m_lattice.startOf(m_lattice.rowAt(y + step.y / 2));
    return tidied({start + nearestMultiple(point.x - start, step.x), y});
}

Vec2 Grid::dragged(Vec2 start, Vec2 way, int parts) const
{
    if (m_polar)
        return snapped(start + way);
    Vec2 target = onLines(start + way, parts);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double wobble = std::max(3 * m_pixel, length(way) / 16);
        if (std::abs(way.*axis) < std::min(wobble, m_step.*axis / parts / 2))
            target.*axis = start.*axis;
    }
    return target;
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
        return rectCell(m_lattice.indexOf(point));
    const int circle = circleOf(point);
    return polarCell(
        circle, slotsSwept(cellsInCircle(circle), angleOf(point - m_arena.center()), 0).front());
}

std::vector<Block> Grid::cellsAlong(Vec2 from, Vec2 to) const
{
    const Vec2 cell = m_lattice.cell;
    const Vec2 first = m_lattice.indexOf(from);
    const Vec2 way = m_lattice.indexOf(to) - first;
    // Only where cells stand in columns does a straight line run through their numbers.
    const bool isPlain = !m_polar && m_lattice.stagger == 0;
    const double needed = isPlain ? std::max(std::abs(way.x), std::abs(way.y))
                                  : std::ceil(2 * length(to - from) / std::min(cell.x, cell.y));
    const int steps = static_cast<int>(std::min(needed, mostCellsInLine));
    std::vector<Block> cells;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / std::max(steps, 1);
        const Vec2 index = first + way * share;
        Block next = isPlain ? rectCell({std::round(index.x), std::round(index.y)})
                             : cellAt(from + (to - from) * share);
        if (std::ranges::find(cells, next) == cells.end())
            addIfInArena(cells, std::move(next));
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
    const double first = m_lattice.rowAt(area.min.y);
    const double more = std::min(m_lattice.rowAt(area.max.y) - first, mostCellsInLine);
    for (int row = 0; !area.isEmpty() && row <= more; ++row)
        addRow(cells, first + row, area.min.x, area.max.x);
    return cells;
}

void Grid::addRow(std::vector<Block>& cells, double row, double left, double right) const
{
    const double y = m_lattice.cellAt(0, row).center().y;
    const double first = m_lattice.indexOf({left, y}).x;
    const double more = std::min(m_lattice.indexOf({right, y}).x - first, mostCellsInLine);
    for (int column = 0; column <= more && cells.size() < mostCells; ++column)
        addIfInArena(cells, rectCell({first + column, row}));
}

std::vector<Block> Grid::cellsBeside(const Block& cell) const
{
    std::vector<Block> cells;
    const Vec2 center = cell.center();
    if (m_polar) {
        const Vec2 offset = center - m_arena.center();
        const Vec2 turn = direction(360.0 / cellsInCircle(circleOf(center)));
        const Vec2 out = normalized(offset) * m_lattice.cell.y;
        for (const Vec2 beside :
             {rotated(offset, turn), unrotated(offset, turn), offset + out, offset - out})
            addIfInArena(cells, cellAt(m_arena.center() + beside));
        return cells;
    }
    const Vec2 index = m_lattice.indexOf(center);
    const Bounds own = m_lattice.cellAt(index.x, index.y);
    const double inset = m_lattice.cell.x / 100;
    for (const double side : {-1, 1}) {
        addIfInArena(cells, rectCell({index.x + side, index.y}));
        addRow(cells, index.y + side, own.min.x + inset, own.max.x - inset);
    }
    return cells;
}

Block Grid::rectCell(Vec2 index) const
{
    Block block = m_lattice.blockAt(index.x, index.y);
    // A bond ends in half bricks, which are cut off at the side walls.
    const Bounds cell = m_lattice.cellAt(index.x, index.y);
    const Bounds cut{{std::max(cell.min.x, 0.0), cell.min.y},
                     {std::min(cell.max.x, m_arena.width), cell.max.y}};
    const double share = cut.size().x / m_lattice.cell.x;
    if (m_snaps && !m_arena.isRound() && m_shape->isBox() && share > 0.24 && share < 0.999 &&
        cut.size().x > 2 * m_lattice.gap)
        block = blockIn(cut, m_lattice.gap);
    if (m_lattice.stagger == 0.5 && m_shape->interlockedHeight != 1)
        resize(block, {block.w, m_lattice.cell.y * m_shape->interlockedHeight - m_lattice.gap});
    block.kind = m_kind;
    return m_shape->given(std::move(block));
}

/// As many as are about a cell wide, and enough to follow the bend; in a number that the mirrors
/// and, given room, the folds divide.
int Grid::cellsInCircle(int circle) const
{
    const double fitting = std::numbers::pi * (circle + 0.5) * m_lattice.cell.y / m_lattice.cell.x;
    // With these a straight outer side loses less than a third of the cell's height.
    const double rounding = std::ceil(std::numbers::pi / 2 / std::acos(1 - 0.3 / (circle + 1)));
    const int even = 2 * static_cast<int>(std::min(std::max(fitting, rounding), mostCellsInLine));
    const int unit = std::lcm(2, m_folds);
    const int folded = even / unit * unit;
    return folded < 2 * rounding ? even : folded;
}

int Grid::circleOf(Vec2 point) const
{
    return static_cast<int>(std::min(length(point - m_arena.center()) / m_lattice.cell.y, 1e9));
}

/// One straight above the centre. It keeps within its circles and spokes, so no two overlap.
Block Grid::cellOnTop(int circle) const
{
    const Vec2 spoke = direction(180.0 / cellsInCircle(circle));
    const double height = m_lattice.cell.y;
    const double margin = std::min(m_lattice.gap, height / 4) / 2;
    const double outer = (circle + 1) * height - margin;
    const auto halfWidthAt = [&](double distance) {
        return (distance * spoke.y - margin) / spoke.x;
    };
    const auto corner = [&](double x, double distance) {
        return m_arena.center() + Vec2{x, -distance};
    };
    Block block{.kind = m_kind};
    if (m_wedges) {
        const double inner = std::max(circle * height + margin, margin / spoke.y);
        const double top = outer * spoke.x;
        std::vector<Vec2> corners = {corner(-halfWidthAt(top), top), corner(halfWidthAt(top), top),
                                     corner(halfWidthAt(inner), inner)};
        if (circle > 0)
            corners.push_back(corner(-halfWidthAt(inner), inner));
        if (top > inner) {
            fitPolygon(block, corners);
            return block;
        }
    }
    const double inner = std::max(circle * height + margin, 0.45 * outer);
    const double half = std::max(std::min(halfWidthAt(inner), m_lattice.cell.x / 2 - margin),
                                 limits::smallestLength);
    const double top = std::sqrt(std::max(square(outer) - square(half), square(1.01 * inner)));
    block = blockIn({corner(-half, top), corner(half, inner)}, 0);
    block.kind = m_kind;
    return m_shape->given(std::move(block));
}

Block Grid::polarCell(int circle, int index) const
{
    return Isometry{m_arena.center(), false, 90 + (index + 0.5) * 360 / cellsInCircle(circle)}.of(
        cellOnTop(circle));
}

void Grid::addIfInArena(std::vector<Block>& cells, Block cell) const
{
    // Only a box can be cut to fit.
    const double slack = m_lattice.cell.x * 1e-6;
    const bool crossesWall = m_snaps && !m_polar && !m_arena.isRound() &&
                             (cell.x < -slack || cell.x + cell.w > m_arena.width + slack) &&
                             cell.w < m_arena.width;
    if (m_arena.contains(cell.center()) && !crossesWall)
        cells.push_back(std::move(cell));
}

Vec2 offsetForMirrors(const ToolContext& context)
{
    const Lattice lattice(context.level());
    const Vec2 way = context.level().arena.center() - lattice.origin;
    const auto rest = [](double distance, double step) {
        const double part = std::remainder(distance, step);
        return std::abs(part) < step * 1e-6 ? 0 : part;
    };
    Vec2 offset = lattice.origin;
    if (context.symmetry.leftRight)
        offset.x += rest(way.x, lattice.cell.x / 2);
    if (context.symmetry.topBottom)
        offset.y += lattice.stagger == 0 ? rest(way.y, lattice.cell.y / 2)
                                         : rest(way.y - lattice.cell.y / 2, lattice.cell.y);
    return offset == lattice.origin ? offset : tidied(offset);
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
