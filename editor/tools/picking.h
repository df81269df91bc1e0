#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

// Bricks are picked where they are shown, and those that are locked are passed over.

/// The topmost block or ring slot at `point`. An empty slot counts where there is no brick.
std::optional<BrickRef> brickAt(const ToolContext& context, Vec2 point);

/// The topmost selected block or ring at `point`, or else the topmost one; or nothing.
Selection grabbedAt(const ToolContext& context, Vec2 point);

/// Its kind and drop; nothing for an empty slot.
std::optional<SlotBrick> contentOf(const Level& level, BrickRef brick);

/// The block or ring at `point`, or nothing.
Selection objectAt(const ToolContext& context, Vec2 point);

/// What a click at `point` selects: the outermost group there that the selection is not already in,
/// so that each further click goes one deeper, down to the block or ring, and then on to
/// what lies under that.
Selection clickedAt(const ToolContext& context, Vec2 point);

/// Every block and ring that `area` touches, locked ones too. A ring's hole is not part of it.
Selection objectsIn(const ToolContext& context, const Box& area);

/// The blocks and ring slots that the straight way from `from` to `to` passes over. A block whose
/// corner is only clipped in passing is left out, so that a slanted line is one block thick.
std::vector<BrickRef> bricksAlong(const ToolContext& context, Vec2 from, Vec2 to);

} // namespace ringbrick
