#pragma once

#include "engine/geometry/shapes.h"

#include <algorithm>

namespace ringbrick {

enum class ArenaShape { Rect, Circle };

/// A rect spans (0,0) to (width,height); a circle is centred on (0,0).
struct Arena {
    ArenaShape shape = ArenaShape::Rect;
    double width = 800;
    double height = 600;
    double radius = 400;

    bool isRound() const { return shape == ArenaShape::Circle; }
    Bounds bounds() const
    {
        return isRound() ? Bounds::around({}, {radius, radius}) : Bounds{{}, {width, height}};
    }
    Vec2 center() const { return bounds().center(); }
    double shorterSide() const { return isRound() ? 2 * radius : std::min(width, height); }

    /// Whether a disc lies wholly inside.
    bool contains(Vec2 point, double discRadius = 0) const
    {
        return isRound() ? length(point) <= radius - discRadius
                         : bounds().grown(-discRadius).contains(point);
    }

    /// The other shape's sizes do not count.
    bool operator==(const Arena& other) const
    {
        return shape == other.shape && (isRound() ? radius == other.radius
                                                  : width == other.width && height == other.height);
    }
};

} // namespace ringbrick
