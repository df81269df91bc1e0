#include "engine/physics/brick_shape.h"

namespace ringbrick {

BrickShape::BrickShape(const World& world, int brick, double time)
{
    if (brick < std::ssize(world.blocks())) {
        m_box = &world.blocks()[brick];
        m_center = m_box->center;
        m_reach = length(m_box->half);
        m_thickness = 2 * std::min(m_box->half.x, m_box->half.y);
        return;
    }
    const WorldRing& ring =
        *(std::ranges::upper_bound(world.rings(), brick, {}, &WorldRing::firstBrick) - 1);
    m_ring = &ring.shape;
    m_angle = m_ring->slotAngle(brick - ring.firstBrick, time);
    m_center = m_ring->slotCenter(brick - ring.firstBrick, time);
    const double halfArc = m_ring->halfWidth() * radiansPerDegree * m_ring->outer;
    m_reach = (m_ring->outer - m_ring->inner) / 2 + halfArc;
    m_thickness = std::min(m_ring->outer - m_ring->inner, 2 * halfArc);
}

Vec2 BrickShape::nearestPoint(Vec2 point) const
{
    return m_box ? m_box->nearestPoint(point) : m_ring->nearestPoint(m_angle, point);
}

// Going back and forth between the nearest points closes in on the gap from above.
double BrickShape::distanceTo(const BrickShape& other) const
{
    constexpr int rounds = 8;
    Vec2 theirs = other.nearestPoint(m_center);
    for (int round = 0; round < rounds; ++round)
        theirs = other.nearestPoint(nearestPoint(theirs));
    return length(theirs - nearestPoint(theirs));
}

} // namespace ringbrick
