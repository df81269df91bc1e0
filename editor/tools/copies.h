#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Overlap thinner than this does not count.
inline double sliverOf(const Block& block)
{
    return std::min(block.w, block.h) / 4;
}

inline bool sameShape(const Block& a, const Block& b)
{
    const double tolerance = sliverOf(a) * 1e-4;
    return length(a.center() - b.center()) < tolerance && a.w == b.w && a.h == b.h &&
           std::abs(a.angle - b.angle) < 1e-4;
}

/// Adds the targets' copies under the current symmetry.
PaintTargets withCopies(const ToolContext& context, const PaintTargets& targets, Ink ink);

} // namespace ringbrick
