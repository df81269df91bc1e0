#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// The topmost block or ring slot at `point`. An empty slot counts where there is no brick.
std::optional<BrickRef> brickAt(const ToolContext& context, Vec2 point);

/// The block or ring at `point`, or nothing.
Selection objectAt(const ToolContext& context, Vec2 point);

/// Every block and ring that `area` touches. A ring's hole is not part of it.
Selection objectsIn(const Level& level, const Bounds& area);

/// Every block and ring slot that the straight way from `from` to `to` passes over, in order of
/// index.
std::vector<BrickRef> bricksAlong(const ToolContext& context, Vec2 from, Vec2 to);

} // namespace ringbrick
