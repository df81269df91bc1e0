#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Overlap thinner than this does not count.
inline double sliverOf(const Block& block)
{
    return std::min(block.w, block.h) / 4;
}

/// Shapes meet at slants and points, where a cell's worth of tolerance would leave real overlaps.
inline double sliverBetween(const Block& a, const Block& b)
{
    const bool areBoxes = a.shape == BlockShape::Box && b.shape == BlockShape::Box;
    return std::min(sliverOf(a), sliverOf(b)) / (areBoxes ? 1 : 100);
}

/// Whether they cover the same place in the same way.
bool sameShape(const Block& a, const Block& b);

/// Adds the targets' copies under the current symmetry.
PaintTargets withCopies(const ToolContext& context, const PaintTargets& targets, Ink ink);

/// Marks a point and its copies.
Preview crosshairsAt(const ToolContext& context, Vec2 point);

} // namespace ringbrick
