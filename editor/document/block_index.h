#pragma once

#include "engine/geometry/shapes.h"

#include <functional>
#include <vector>

namespace ringbrick {

/// Finds blocks by area. It keeps the bounds of each block, and of each run of consecutive ones:
/// blocks that are made together lie together, so a search skips nearly all runs.
class BlockIndex {
public:
    /// Follows a list in which only the blocks from `first` to `last` are new or different.
    void update(int count, const std::function<Bounds(int)>& boundsOf, int first = 0,
                int last = std::numeric_limits<int>::max());

    /// In rising order.
    std::vector<int> near(const Bounds& area) const;

private:
    std::vector<Bounds> m_blocks;
    std::vector<Bounds> m_runs;
};

} // namespace ringbrick
