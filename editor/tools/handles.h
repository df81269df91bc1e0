#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// A grip on the selection: round a lone ring's radii, or round the frame of one or more blocks.
struct Handle {
    enum class Role { Frame, InnerRadius, OuterRadius };

    Role role = Role::Frame;
    Vec2 position;
    Vec2 side;    ///< Which edges of the frame it moves: −1, 0 or 1 on each of the frame's axes.
    Vec2 outward; ///< The way it is dragged.

    Qt::CursorShape cursor() const;
};

std::vector<Handle> handlesOf(const ToolContext& context, double pixel);
std::optional<Handle> handleAt(const ToolContext& context, const Pointer& pointer);
/// Null when the pointer is on no handle.
std::unique_ptr<Gesture> dragHandle(ToolContext& context, const Pointer& pointer);

} // namespace ringbrick
