#pragma once

#include "engine/geometry/shapes.h"
#include "engine/level/motion.h"
#include <memory>

namespace ringbrick {

/// A body's pose: where it has taken the things that it carries, from where they were drawn.
struct Placement {
    Vec2 origin;
    Vec2 axis{1, 0};

    Vec2 of(Vec2 drawn) const { return origin + rotated(drawn, axis); }
    Box of(const Box& drawn) const
    {
        return {of(drawn.center), drawn.half, rotated(drawn.axis, axis)};
    }
    RingShape of(RingShape drawn) const;
    Vec2 asDrawn(Vec2 point) const { return unrotated(point - origin, axis); }

    Placement inverse() const { return {asDrawn({}), {axis.x, -axis.y}}; }
    bool operator==(const Placement&) const = default;
};

/// A body at one instant.
struct BodyState {
    Placement placement;
    Vec2 anchor;
    Vec2 anchorVelocity;
    double turnRate = 0;         ///< Radians a second.
    double smoothFor = infinity; ///< Seconds until its velocity may jump.

    /// Of the part of it that is at `point`.
    Vec2 velocityAt(Vec2 point) const
    {
        return perpendicular(point - anchor) * turnRate + anchorVelocity;
    }
};

/// A place that something never leaves: all that lies both in a box and in a disc.
struct Range {
    Bounds box;
    Vec2 center;
    double radius = 0;

    static Range of(const Bounds& box) { return {box, box.center(), length(box.size()) / 2}; }
    static Range ofDisc(Vec2 center, double radius)
    {
        return {Bounds::around(center, {radius, radius}), center, radius};
    }

    /// Below 0 inside it, and never more than the true distance.
    double signedDistance(Vec2 point) const;
    bool comesWithin(double distance, const Range& other) const;
};

/// Seen from a body, a straight flight is faster and bends. These bound both.
struct Distortion {
    double addedSpeed = 0; ///< No part of the body is faster than this, either.
    double fixedBend = 0;
    double bendPerSpeed = 0;

    /// The most acceleration that a flight shows while the body's velocity does not jump.
    double bendAt(double speed) const { return fixedBend + bendPerSpeed * speed; }
};

/// Carries bricks, through a chain of motions. Its pose is a function of time, never a sum of
/// steps. By default it stands still. Copies are cheap.
class Body {
public:
    Body() = default;
    /// It makes `motion`, and is itself carried by `carrier`.
    Body(const Motion& motion, const Body& carrier);
    /// `spin` is in degrees a second.
    static Body turning(Vec2 pivot, double spin, const Body& carrier = {});
    /// The same, but that many degrees further into its own motion.
    Body ahead(double degrees) const;

    bool isStill() const { return !m_link; }
    bool everTurns() const;
    /// Whether what the two carry keeps its distances.
    bool movesWith(const Body& other) const;
    /// The seconds in which each of its motions repeats.
    std::vector<double> periods() const;

    BodyState stateAt(double time) const;
    Placement placementAt(double time) const { return stateAt(time).placement; }
    Vec2 velocityAt(Vec2 point, double time) const { return stateAt(time).velocityAt(point); }

    /// Where it ever takes something that is drawn in `drawn`, as seen from `viewer`.
    Range rangeOf(const Range& drawn, const Body& viewer = {}) const;
    /// For flights that stay in `range`.
    Distortion distortionIn(const Range& range) const;

private:
    struct Link;

    int depth() const;

    std::shared_ptr<const Link> m_link;
};

} // namespace ringbrick
