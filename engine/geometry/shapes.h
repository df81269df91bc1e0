#pragma once

#include "engine/geometry/vec2.h"

#include <array>
#include <limits>

namespace ringbrick {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// An upright rectangle; empty by default.
struct Bounds {
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    static Bounds around(Vec2 center, Vec2 half) { return {center - half, center + half}; }
    static Bounds between(Vec2 a, Vec2 b) { return Bounds{a, a}.united({b, b}); }

    bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    Vec2 size() const { return max - min; }
    Vec2 center() const { return (min + max) / 2; }
    Bounds grown(double margin) const
    {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    Bounds united(const Bounds& other) const;
    Bounds intersected(const Bounds& other) const;
    bool touches(const Bounds& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
    bool contains(Vec2 point) const { return touches({point, point}); }
};

/// How a point lies to a shape.
struct Separation {
    double distance = 0; ///< Below 0 inside it.
    Vec2 normal;         ///< The quickest way away from it, or out.
};

/// A rectangle at any angle.
struct Box {
    Vec2 center;
    Vec2 half;
    Vec2 axis{1, 0}; ///< Unit vector along its width.

    Vec2 toLocal(Vec2 point) const { return unrotated(point - center, axis); }
    Vec2 fromLocal(Vec2 local) const { return center + rotated(local, axis); }
    bool contains(Vec2 point) const;
    Vec2 nearestPoint(Vec2 point) const;
    Separation separationOf(Vec2 point) const;
    std::array<Vec2, 4> corners() const;
    Bounds bounds() const;
};

/// Whether two boxes share more than a sliver `tolerance` thick.
bool overlaps(const Box& a, const Box& b, double tolerance = 0);

/// No more than the distance between two boxes; below 0, how deep one is in the other.
double gapBetween(const Box& a, const Box& b);

/// A ring of `count` equal slots that turns at a steady rate.
struct RingShape {
    Vec2 center;
    double inner = 0;
    double outer = 0;
    int count = 1;
    double phase = 0; ///< Degrees.
    double spin = 0;  ///< Degrees a second.
    double gap = 0;   ///< Degrees between two bricks.

    /// Where a direction falls among the slots.
    struct Place {
        int slot = 0;
        double offset = 0; ///< Degrees from the slot's middle.
    };

    double pitch() const { return 360.0 / count; }
    double halfWidth() const { return (pitch() - gap) / 2; }
    /// Whether its one brick closes on itself.
    bool isWhole() const { return halfWidth() >= 180; }
    bool isDisc() const { return isWhole() && inner == 0; }
    double rotationAt(double time) const { return phase + spin * time; }
    double slotAngle(int slot, double time) const
    {
        return rotationAt(time) + (slot + 0.5) * pitch();
    }
    Vec2 slotCenter(int slot, double time) const;
    Place placeOf(Vec2 point, double time) const;
    /// Of the brick whose middle is at the angle `middle`.
    Vec2 nearestPoint(double middle, Vec2 point) const;
    bool bandContains(Vec2 point) const;
    /// How many degrees past a brick's end it touches a disc whose centre is `distance` from the
    /// ring's.
    double overhang(double distance, double discRadius) const;
    Bounds bounds() const { return Bounds::around(center, {outer, outer}); }
};

} // namespace ringbrick
