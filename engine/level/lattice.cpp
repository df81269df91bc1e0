#include "engine/level/lattice.h"

#include "engine/geometry/tidy.h"

namespace ringbrick {

Lattice::Lattice(const LevelSettings& level)
    : cell{level.gridWidth(), level.gridHeight()}, origin{level.gridOffsetX, level.gridOffsetY},
      gap(std::min(level.gridGap, 0.9 * std::min(cell.x, cell.y))), stagger(level.gridStagger)
{
}

Vec2 Lattice::indexOf(Vec2 point) const
{
    const double row = rowAt(point.y);
    return {std::floor((point.x - startOf(row)) / cell.x), row};
}

Bounds Lattice::cellAt(double column, double row) const
{
    const Vec2 corner{startOf(row) + column * cell.x, origin.y + row * cell.y};
    return {corner, corner + cell};
}

Block Lattice::blockAt(double column, double row) const
{
    Block block = blockIn(cellAt(column, row), gap);
    // The same in every cell, which a difference of corners is not.
    block.w = tidied(cell.x - gap);
    block.h = tidied(cell.y - gap);
    return block;
}

Block blockIn(const Bounds& cell, double gap)
{
    return {tidied(cell.min.x + gap / 2), tidied(cell.min.y + gap / 2), tidied(cell.size().x - gap),
            tidied(cell.size().y - gap)};
}

} // namespace ringbrick
