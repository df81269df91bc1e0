#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Blocks of the same kind that are joined side to side, across a thin gap too, but not by corners.
PaintTargets likeBlocks(const ToolContext& context, int start);

} // namespace ringbrick
