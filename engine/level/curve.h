#pragma once

#include "engine/geometry/vec2.h"

#include <vector>

namespace ringbrick {

enum class CurveType { Line, Arc, Circle, Spiral, Wave, Bezier };

enum class Laying {
    Wedges, ///< They fill the curve, and on a bend they taper to sit flush.
    Turned,
    Upright,
};

/// What the editor laid a group's own blocks along, so that it can lay them again. The blocks are
/// stored like any others, and play never looks at this.
struct Curve {
    CurveType type = CurveType::Line;
    /// A line's or a wave's ends; an arc's start, a point on it and its end; a circle's or a
    /// spiral's centre and a point on its outside; a Bézier curve's start, and then two control
    /// points and an end for each piece.
    std::vector<Vec2> points;

    int count = 0; ///< With 0, as many as `spacing` makes.
    double spacing = 50;
    // Of a block that has the room.
    double width = 50;
    double height = 20;
    double gap = 0;
    Laying laying = Laying::Turned;

    double turns = 2;           ///< Of a spiral, or the number of waves.
    double inner = 0;           ///< The radius at which a spiral starts.
    double amplitude = 0;       ///< Of a wave; above 0 it starts to its left.
    bool anticlockwise = false; ///< Of a circle or a spiral.

    bool isRound() const { return type == CurveType::Circle || type == CurveType::Spiral; }

    bool operator==(const Curve&) const = default;
};

} // namespace ringbrick
