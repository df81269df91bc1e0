#include "engine/physics/block_grid.h"

#include <numeric>

namespace ringbrick {
namespace {

/// Of the field's size. It keeps a contact that falls on a cell's border in both cells.
constexpr double borderShare = 1e-12;
constexpr double cellsPerBlock = 1;
constexpr double mostCellsAlongSide = 2048;
/// Large or stacked blocks stand in many cells each; past this average the grid is made coarser.
constexpr double entriesPerBlock = 16;

} // namespace

BlockGrid::BlockGrid(std::span<const Box> blocks, double ballRadius, const Bounds& field)
{
    const double margin = ballRadius * (1 + touchDepth) + length(field.size()) * borderShare;
    std::vector<Bounds> reaches;
    reaches.reserve(blocks.size());
    for (const Box& block : blocks)
        reaches.push_back(block.bounds().grown(margin));
    cover(std::move(reaches), margin, field);
}

BlockGrid::BlockGrid(std::vector<Bounds> reaches, double ballRadius, const Bounds& field)
{
    const double border = length(field.size()) * borderShare;
    for (Bounds& reach : reaches)
        reach = reach.grown(border);
    cover(std::move(reaches), ballRadius * (1 + touchDepth) + border, field);
}

void BlockGrid::cover(std::vector<Bounds> reaches, double margin, const Bounds& field)
{
    for (Bounds& reach : reaches) {
        reach = reach.intersected(field.grown(margin));
        if (reach.isEmpty())
            reach = {};
        m_bounds = m_bounds.united(reach);
    }
    if (m_bounds.isEmpty())
        return;
    m_bounds = m_bounds.grown(margin * touchDepth); // Never of zero width.
    divide(reaches);
    fill(reaches);
}

void BlockGrid::divide(std::span<const Bounds> reaches)
{
    const Vec2 size = m_bounds.size();
    const auto blocks = static_cast<double>(reaches.size());
    for (double side = std::sqrt(size.x * size.y / (blocks * cellsPerBlock));; side *= 1.5) {
        m_columns = static_cast<int>(std::clamp(size.x / side, 1.0, mostCellsAlongSide));
        m_rows = static_cast<int>(std::clamp(size.y / side, 1.0, mostCellsAlongSide));
        m_cellSize = {size.x / m_columns, size.y / m_rows};
        m_cellsPerUnit = {m_columns / size.x, m_rows / size.y};
        double entries = 0;
        for (const Bounds& reach : reaches) {
            if (!reach.isEmpty())
                entries += (columnOf(reach.max.x) - columnOf(reach.min.x) + 1.0) *
                           (rowOf(reach.max.y) - rowOf(reach.min.y) + 1.0);
        }
        if (entries <= entriesPerBlock * blocks)
            return;
    }
}

void BlockGrid::fill(std::span<const Bounds> reaches)
{
    const auto forEachCell = [this](const Bounds& reach, const auto& action) {
        if (reach.isEmpty())
            return;
        for (int row = rowOf(reach.min.y); row <= rowOf(reach.max.y); ++row) {
            for (int column = columnOf(reach.min.x); column <= columnOf(reach.max.x); ++column)
                action(row * m_columns + column);
        }
    };
    m_firstEntry.assign(m_columns * m_rows + 1, 0);
    for (const Bounds& reach : reaches)
        forEachCell(reach, [this](int index) { ++m_firstEntry[index]; });
    m_deepestCell = std::ranges::max(m_firstEntry);
    // Each cell starts out pointing at its end, and is filled backwards.
    std::partial_sum(m_firstEntry.begin(), m_firstEntry.end(), m_firstEntry.begin());
    m_entries.resize(m_firstEntry.back());
    for (int block = static_cast<int>(reaches.size()) - 1; block >= 0; --block)
        forEachCell(reaches[block], [&](int index) { m_entries[--m_firstEntry[index]] = block; });
}

std::optional<double> BlockGrid::entryTime(const FlyingDisc& flight) const
{
    if (m_entries.empty())
        return std::nullopt;

    double entry = 0;
    double exit = infinity;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double toMin = m_bounds.min.*axis - flight.position.*axis;
        const double toMax = m_bounds.max.*axis - flight.position.*axis;
        const double velocity = flight.velocity.*axis;
        if (velocity != 0) {
            entry = std::max(entry, (velocity > 0 ? toMin : toMax) / velocity);
            exit = std::min(exit, (velocity > 0 ? toMax : toMin) / velocity);
        } else if (toMin > 0 || toMax < 0) {
            return std::nullopt;
        }
    }
    return entry <= exit ? std::optional(entry) : std::nullopt;
}

} // namespace ringbrick
