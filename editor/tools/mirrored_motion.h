#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Under the current symmetry, makes each image of the selected group a group that moves as its
/// image. Blocks and rings that an image lacks are added. Inside a transaction.
void mirrorMotion(const ToolContext& context);

} // namespace ringbrick
