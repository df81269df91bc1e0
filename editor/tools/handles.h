#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// A grip on the selection. A lone ring has them for its radii, phase and centre; blocks have a
/// frame, a lone polygon its corners too, and a curve its points; and anything but a lone ring can
/// be turned. Its position is where it is shown.
struct Handle {
    enum class Role {
        Frame,
        InnerRadius,
        OuterRadius,
        Turn,
        Phase,
        Center,
        // Of a polygon.
        Corner,
        NewCorner,
        // Of a curve.
        CurvePoint,
        CurveControl,
        CurveSize,
        // Of a motion.
        PathPoint,
        NewPathPoint,
        OrbitEnd,
        OrbitSide,
        Pivot,
        SpinRate,
        SwingEnd,
    };

    Role role = Role::Frame;
    Vec2 position;
    Vec2 side;     ///< Which edges of the frame it moves: −1, 0 or 1 on each of the frame's axes.
    Vec2 outward;  ///< The way it is dragged.
    int index = 0; ///< Of a point or a corner, or a swing's end.

    bool resizes() const { return role <= Role::OuterRadius; }
    bool isOfPolygon() const { return role == Role::Corner || role == Role::NewCorner; }
    bool isOfCurve() const { return role >= Role::CurvePoint && role <= Role::CurveSize; }
    bool isOfMotion() const { return role >= Role::PathPoint; }
    Qt::CursorShape cursor() const;
};

/// A lone block's own box, or else the selection's bounds; as they are drawn.
Box selectionFrame(const ToolContext& context);

std::vector<Handle> handlesOf(const ToolContext& context, Handles offered, double pixel);
std::optional<Handle> handleAt(const ToolContext& context, Handles offered, const Pointer& pointer);
std::unique_ptr<Gesture> dragHandle(ToolContext& context, const Pointer& pointer,
                                    const Handle& handle);

} // namespace ringbrick
