#include "editor/tools/grid.h"

#include "editor/document/conform.h"

namespace ringbrick {
namespace {

double nearestMultiple(double value, double step)
{
    return tidied(std::round(value / step) * step);
}

} // namespace

Grid::Grid(const ToolContext& context, const Pointer& pointer)
    : m_snaps(context.snap != pointer.modifiers.testFlag(Qt::ControlModifier)),
      m_cell{context.level().gridWidth(), context.level().gridHeight()},
      m_step(m_snaps ? m_cell / 2 : Vec2{1, 1} * roundBelow(pointer.pixel * 2))
{
}

Vec2 Grid::snapped(Vec2 point) const
{
    return {nearestMultiple(point.x, m_step.x), nearestMultiple(point.y, m_step.y)};
}

double Grid::snappedRadius(double radius) const
{
    return nearestMultiple(radius, std::min(m_step.x, m_step.y));
}

Vec2 Grid::cornerFor(Vec2 point) const
{
    if (!m_snaps)
        return snapped(point - m_cell / 2);
    return {std::floor(point.x / m_cell.x) * m_cell.x, std::floor(point.y / m_cell.y) * m_cell.y};
}

Block Grid::blockAt(Vec2 origin, Vec2 cells, const std::string& kind) const
{
    return {tidied(origin.x + cells.x * m_cell.x), tidied(origin.y + cells.y * m_cell.y),
            tidied(m_cell.x), tidied(m_cell.y), kind};
}

double roundBelow(double value)
{
    return std::pow(10.0, std::floor(std::log10(value)));
}

} // namespace ringbrick
