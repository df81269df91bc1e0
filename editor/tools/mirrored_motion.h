#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Gives the image of the selected group's motion to the bricks that stand opposite under the
/// symmetry, where there is exactly one for each of its own. Returns the groups that they are in.
GroupNames mirrorMotion(const ToolContext& context);

} // namespace ringbrick
