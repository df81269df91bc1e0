#pragma once

#include "engine/geometry/angle.h"
#include "engine/geometry/convex_shape.h"
#include "engine/geometry/impact.h"

namespace ringbrick {

/// A body's pose: where it has taken the things that it carries, from where they were drawn.
struct Placement {
    Vec2 origin;
    Vec2 axis{1, 0};

    Vec2 of(Vec2 drawn) const { return origin + rotated(drawn, axis); }
    Vec2 asDrawn(Vec2 point) const { return unrotated(point - origin, axis); }
};

/// Carries bricks. Its pose is a function of time, never a sum of steps. By default it stands
/// still.
class Body {
public:
    /// `spin` is in degrees a second.
    static Body turning(Vec2 pivot, double spin);

    bool isStill() const { return m_spin == 0; }
    /// Whether what the two carry keeps its distances.
    bool movesWith(const Body& other) const
    {
        return m_spin == other.m_spin && (isStill() || m_pivot == other.m_pivot);
    }

    Placement placementAt(double time) const;
    /// Of the part of it that is at `point` then.
    Vec2 velocityAt(Vec2 point, double time) const;

    /// All that a disc which it carries ever covers.
    Bounds sweptBounds(Vec2 drawnCenter, double radius) const;
    Bounds sweptBounds(const ConvexShape& drawn) const;

    /// Seen from the body, a straight flight bends. This is the most acceleration that it shows
    /// between the two times, which count from the flight's start.
    double bendOf(const FlyingDisc& flight, double from, double to) const;

private:
    Vec2 m_pivot;
    double m_spin = 0;
};

/// When a disc that starts at the body's time `start` first touches a shape that the body carries.
/// It keeps to the rules of impact.h.
std::optional<Impact> impactWithCarried(const FlyingDisc& disc, const ConvexShape& shape,
                                        const Body& body, double start, double limit);

} // namespace ringbrick
