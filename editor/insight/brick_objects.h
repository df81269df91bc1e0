#pragma once

#include "editor/document/selection.h"
#include "engine/level/brick_order.h"

namespace ringbrick {

/// The blocks and rings that hold those bricks, which are numbered by BrickOrder.
inline Selection objectsOf(const Level& level, std::vector<int> bricks)
{
    std::ranges::sort(bricks);
    const BrickOrder order(level);
    Selection objects;
    for (const int number : bricks) {
        const BrickRef brick = order[number];
        std::vector<int>& indices = brick.isBlock() ? objects.blocks : objects.rings;
        if (indices.empty() || indices.back() != brick.index)
            indices.push_back(brick.index);
    }
    return objects;
}

} // namespace ringbrick
