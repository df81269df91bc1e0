#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Gives the selected rings, which are new, the present pattern and that many evenly spread gates.
void finishRings(const ToolContext& context, int gates);

} // namespace ringbrick
