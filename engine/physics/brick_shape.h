#pragma once

#include "engine/physics/world.h"

namespace ringbrick {

/// One brick of a World as it stands at one instant: a block, or a slot of a ring.
class BrickShape {
public:
    BrickShape(const World& world, int brick, double time);

    Vec2 center() const { return m_center; }
    /// No part of it is farther than this from its centre.
    double reach() const { return m_reach; }
    /// Its smaller size.
    double thickness() const { return m_thickness; }
    Vec2 nearestPoint(Vec2 point) const;
    double distanceTo(const BrickShape& other) const;

private:
    const Box* m_box = nullptr;
    const RingShape* m_ring = nullptr;
    double m_angle = 0; ///< Of a slot's middle.
    Vec2 m_center;
    double m_reach = 0;
    double m_thickness = 0;
};

/// Calls `visit` for each solid brick within `distance` of `shape`; for a block, maybe more than
/// once.
template <class Visit>
void forEachBrickNear(const World& world, const BrickShape& shape, double distance, double time,
                      const Visit& visit)
{
    const double reach = shape.reach() + distance;
    const auto consider = [&](int brick) {
        if (!world.isSolid(brick))
            return;
        const BrickShape other(world, brick, time);
        if (length(other.center() - shape.center()) <= reach + other.reach() &&
            shape.distanceTo(other) <= distance)
            visit(brick);
    };
    world.grid().search(Bounds::around(shape.center(), {reach, reach}), consider);
    for (const WorldRing& ring : world.rings()) {
        const double radius = length(shape.center() - ring.shape.center);
        const bool inReach =
            radius + reach >= ring.shape.inner && radius - reach <= ring.shape.outer;
        for (int slot = 0; inReach && slot < ring.shape.count; ++slot)
            consider(ring.firstBrick + slot);
    }
}

} // namespace ringbrick
