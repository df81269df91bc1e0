#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Where a brick lies among others, in columns and rows.
struct Spot {
    int column = 0;
    int columns = 1;
    int row = 0;
    int rows = 1;
};

/// For each of the bricks, and then each of the blocks. Rings about one centre are rows, and so are
/// curves. Other blocks are in the rows that they stand in, which under polar guides go round.
std::vector<Spot> spotsOf(const ToolContext& context, const PaintTargets& targets);

/// Likewise, but a block's is its cell in the level's grid.
std::vector<Spot> spotsOnGrid(const ToolContext& context, const PaintTargets& targets);

} // namespace ringbrick
