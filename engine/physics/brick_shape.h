#pragma once

#include "engine/physics/world.h"

#include <variant>

namespace ringbrick {

/// One brick of a World as it stands at one instant, whatever its shape and body. Valid while the
/// world, or a copy of it, lives.
class BrickShape {
public:
    BrickShape(const World& world, int brick, double time);

    Vec2 center() const { return m_center; }
    /// No part of it is farther than this from its centre.
    double reach() const { return m_reach; }
    /// Its smaller size.
    double thickness() const { return m_thickness; }
    /// A slot of more than half a ring, whose ends face each other.
    bool curlsRound() const;

    /// The point itself when that is inside.
    Vec2 nearestPoint(Vec2 point) const;
    double distanceTo(const BrickShape& other) const;
    /// Between two blocks: their distance, or below 0 how deep one is in the other. For two boxes
    /// it may be less than their distance. Nothing for a ring's brick.
    std::optional<double> gapTo(const BrickShape& other) const;
    /// About how many tests of a box that takes.
    int costOfGapTo(const BrickShape& other) const;
    /// Likewise, for the distance to a point.
    int cost() const;
    /// Null unless it is one.
    const Box* box() const;
    /// Below 0 inside it.
    double signedDistance(Vec2 point) const;
    double farthestDistance(Vec2 point) const;
    Bounds bounds() const;

private:
    struct PlainBox {
        Box box;

        Vec2 nearestPoint(Vec2 point) const { return box.nearestPoint(point); }
        double signedDistance(Vec2 point) const;
        double farthestDistance(Vec2 point) const;
        Bounds bounds() const { return box.bounds(); }
    };
    struct Sector {
        RingShape ring;
        double middle; ///< Degrees.

        Vec2 nearestPoint(Vec2 point) const { return ring.nearestPoint(middle, point); }
        double signedDistance(Vec2 point) const;
        double farthestDistance(Vec2 point) const;
        Bounds bounds() const;
        /// Of the directions that it spans, the nearest.
        Vec2 spokeTowards(double degrees) const;
    };

    struct Placed {
        const ConvexShape* shape;
        Placement placement;

        Vec2 nearestPoint(Vec2 point) const;
        double signedDistance(Vec2 point) const;
        double farthestDistance(Vec2 point) const;
        Bounds bounds() const;
    };

    /// Of a block.
    ConvexShape outline() const;

    std::variant<PlainBox, Sector, Placed> m_form{PlainBox()};
    Vec2 m_center;
    double m_reach = 0;
    double m_thickness = 0;
};

/// Calls `visit(slot)`, in rising order, for the slots that may reach into a disc.
template <class Visit>
void forEachSlotNear(const RingShape& ring, Vec2 center, double radius, double time,
                     const Visit& visit)
{
    const double distance = length(center - ring.center);
    if (distance + radius < ring.inner || distance - radius > ring.outer)
        return;
    // An angle is at most a right angle times its sine.
    const int aside = radius < distance
                          ? static_cast<int>(90 * radius / distance / ring.pitch()) + 1
                          : ring.count;
    const int count = std::min(2 * aside + 1, ring.count);
    const int first = count == ring.count
                          ? 0
                          : (ring.placeOf(center, time).slot - aside + ring.count) % ring.count;
    for (int slot = 0; slot < first + count - ring.count; ++slot)
        visit(slot);
    for (int slot = first; slot < std::min(first + count, ring.count); ++slot)
        visit(slot);
}

/// Calls `visit(brick)`, maybe more than once, for all that may reach into a disc, solid or not.
template <class Visit>
void searchBricks(const World& world, Vec2 center, double radius, double time, const Visit& visit)
{
    world.grid().search(Bounds::around(center, {radius, radius}), visit);
    for (int index = 0; index < std::ssize(world.rings()); ++index) {
        const WorldRing& ring = world.rings()[index];
        if (!world.isRingCarried(index))
            forEachSlotNear(ring.shape, center, radius, time,
                            [&](int slot) { visit(ring.firstBrick + slot); });
    }
    if (world.cargo())
        world.searchCargo(center, radius, time, visit);
}

/// Calls `visit` for each `wanted` solid brick within `distance` of `shape`, maybe more
/// than once.
template <class Wanted, class Visit>
void forEachBrickNear(const World& world, const BrickShape& shape, double distance, double time,
                      const Wanted& wanted, const Visit& visit)
{
    const double reach = shape.reach() + distance;
    const auto consider = [&](int brick) {
        if (!wanted(brick) || !world.isSolid(brick))
            return;
        const BrickShape other(world, brick, time);
        if (length(other.center() - shape.center()) <= reach + other.reach() &&
            shape.distanceTo(other) <= distance)
            visit(brick);
    };
    searchBricks(world, shape.center(), reach, time, consider);
}

} // namespace ringbrick
