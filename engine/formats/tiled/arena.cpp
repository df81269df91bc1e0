#include "engine/formats/tiled/arena.h"

#include "engine/formats/importing.h"

namespace ringbrick::tiled {
namespace {

/// A grid that is so much finer than the bricks is only there to snap to.
constexpr double finestCellShare = 0.25;

/// The size of a gap that the ball must fit through: a cell, or the room of a usual brick.
Vec2 gapIn(const Level& level, Vec2 tile)
{
    std::vector<double> thicknesses;
    thicknesses.reserve(level.blocks.size());
    for (const Block& block : level.blocks)
        thicknesses.push_back(std::min(block.w, block.h));
    if (thicknesses.empty())
        return tile;
    const auto usual = thicknesses.begin() + std::ssize(thicknesses) / 2;
    std::ranges::nth_element(thicknesses, usual);
    return std::min(tile.x, tile.y) < finestCellShare * *usual ? Vec2{*usual, *usual} : tile;
}

} // namespace

void settleArena(Level& level, Vec2 mapSize, Vec2 tile)
{
    Bounds bricks;
    for (const Block& block : level.blocks)
        bricks = bricks.united(block.box().bounds());
    Vec2 size = mapSize;
    if (size == Vec2() && bricks.isEmpty()) {
        size = {800, 600};
    } else if (size == Vec2()) {
        const Vec2 shift{(1 - std::floor(bricks.min.x / tile.x)) * tile.x,
                         (2 - std::floor(bricks.min.y / tile.y)) * tile.y};
        for (Block& block : level.blocks) {
            block.x += shift.x;
            block.y += shift.y;
        }
        size.x = (std::ceil((bricks.max.x + shift.x) / tile.x) + 1) * tile.x;
        size.y = 0.75 * size.x;
    }
    fitArena(level, size, gapIn(level, tile));
    level.chosen.gridWidth = tile.x;
    level.chosen.gridHeight = tile.y;
}

} // namespace ringbrick::tiled
