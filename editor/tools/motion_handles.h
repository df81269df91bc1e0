#pragma once

#include "editor/tools/handles.h"

namespace ringbrick {

/// Those of the selected group's motion.
std::vector<Handle> motionHandles(const ToolContext& context, double pixel);
std::unique_ptr<Gesture> dragMotionHandle(ToolContext& context, const Pointer& press,
                                          const Handle& handle);
/// Puts a point under the pointer, at the end of the selected path.
std::unique_ptr<Gesture> appendPathPoint(ToolContext& context, const Pointer& press);

} // namespace ringbrick
