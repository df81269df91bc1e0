#pragma once

#include "editor/tools/handles.h"

namespace ringbrick {

/// As the block is drawn; none unless it is a polygon.
std::vector<Handle> polygonHandles(const Block& block, double pixel);

/// The polygon stays convex: a corner that comes to lie inside it is gone.
std::unique_ptr<Gesture> dragCorner(ToolContext& context, const Pointer& press,
                                    const Handle& handle);

} // namespace ringbrick
