#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// The aimed ball's start and its next bounces in a real game that begins at the shown time: bricks
/// break, and the paddle stays where it is. Empty without an aim.
std::vector<Vec2> aimPath(const ToolContext& context);

} // namespace ringbrick
