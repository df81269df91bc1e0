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
    const WorldRing& ring = world.rings()[world.ringOf(brick)];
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

double BrickShape::signedDistance(Vec2 point) const
{
    if (m_box) {
        const Vec2 local = m_box->toLocal(point);
        const Vec2 beyond{std::abs(local.x) - m_box->half.x, std::abs(local.y) - m_box->half.y};
        return length({std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)}) +
               std::min(std::max(beyond.x, beyond.y), 0.0);
    }
    const double radius = length(point - m_ring->center);
    const double toSide =
        m_ring->halfWidth() - std::abs(wrapped180(angleOf(point - m_ring->center) - m_angle));
    if (toSide < 0)
        return length(nearestPoint(point) - point);
    return std::max({m_ring->inner - radius, radius - m_ring->outer,
                     -radius * direction(std::min(toSide, 90.0)).y});
}

double BrickShape::farthestDistance(Vec2 point) const
{
    if (m_box) {
        const Vec2 local = m_box->toLocal(point);
        return length(Vec2{std::abs(local.x), std::abs(local.y)} + m_box->half);
    }
    const Vec2 away = m_ring->center - point;
    const Vec2 spoke = spokeTowards(angleOf(away));
    return std::max(length(away + spoke * m_ring->inner), length(away + spoke * m_ring->outer));
}

Bounds BrickShape::bounds() const
{
    if (m_box)
        return m_box->bounds();
    Bounds bounds;
    for (const double degrees : {0, 90, 180, 270}) {
        const Vec2 spoke = spokeTowards(degrees);
        bounds = bounds.united(Bounds::between(m_ring->center + spoke * m_ring->inner,
                                               m_ring->center + spoke * m_ring->outer));
    }
    return bounds;
}

Vec2 BrickShape::spokeTowards(double degrees) const
{
    return direction(m_angle + std::clamp(wrapped180(degrees - m_angle), -m_ring->halfWidth(),
                                          m_ring->halfWidth()));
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
