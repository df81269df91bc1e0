#pragma once

#include "editor/tools/tool.h"

// What the painting tools do to a level, inside a transaction.

namespace ringbrick {

/// Whether a new block there would be in play, and not wholly out of the arena.
bool isInArena(const Level& level, const Block& block);

/// Adds the blocks in place of those that they land on.
void placeBlocks(const ToolContext& context, std::vector<Block> blocks);

/// Gives the bricks, and any empty slots among them, the current kind.
void paintBricks(const ToolContext& context, const std::vector<BrickRef>& bricks);

/// Removes the blocks and empties the slots.
void eraseBricks(const ToolContext& context, const std::vector<BrickRef>& bricks);

} // namespace ringbrick
