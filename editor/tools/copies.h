#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Overlap thinner than this does not count.
inline double sliverOf(const Block& block)
{
    return std::min(block.w, block.h) / 4;
}

/// Adds the marks' copies under the current symmetry.
Marks withCopies(const ToolContext& context, const Marks& marks, Ink ink);

} // namespace ringbrick
