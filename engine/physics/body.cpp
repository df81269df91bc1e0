#include "engine/physics/body.h"

#include "engine/geometry/advancement.h"

#include <algorithm>
#include <cassert>

namespace ringbrick {

Body Body::turning(Vec2 pivot, double spin)
{
    Body body;
    body.m_pivot = pivot;
    body.m_spin = spin;
    return body;
}

Placement Body::placementAt(double time) const
{
    const Vec2 axis = direction(m_spin * time);
    return {m_pivot - rotated(m_pivot, axis), axis};
}

Vec2 Body::velocityAt(Vec2 point, double /*time*/) const
{
    return perpendicular(point - m_pivot) * (m_spin * radiansPerDegree);
}

Bounds Body::sweptBounds(Vec2 drawnCenter, double radius) const
{
    const double reach = radius + (isStill() ? 0 : length(drawnCenter - m_pivot));
    return Bounds::around(isStill() ? drawnCenter : m_pivot, {reach, reach});
}

Bounds Body::sweptBounds(const ConvexShape& drawn) const
{
    Bounds bounds;
    for (const Vec2 corner : drawn.corners())
        bounds = bounds.united(sweptBounds(corner, drawn.radius()));
    return bounds;
}

double Body::bendOf(const FlyingDisc& flight, double from, double to) const
{
    // The Coriolis and the centrifugal term.
    const double turnRate = std::abs(m_spin) * radiansPerDegree;
    const double farthest =
        std::max(length(flight.at(from) - m_pivot), length(flight.at(to) - m_pivot));
    return 2 * turnRate * length(flight.velocity) + square(turnRate) * farthest;
}

std::optional<Impact> impactWithCarried(const FlyingDisc& disc, const ConvexShape& shape,
                                        const Body& body, double start, double limit)
{
    const double speed = length(disc.velocity);
    assert(speed > 0);
    const Bounds swept = body.sweptBounds(shape).grown(disc.radius * (1 + touchDepth));
    const double to = std::min(limit, exitFromBounds(disc, swept).time);
    const double bend = body.bendOf(disc, 0, to);
    const double arrived = arrivalDistance * disc.radius;
    bool isSunk = true; // Until it has been seen clear.
    for (double time = 0; time <= to;) {
        const Placement placement = body.placementAt(start + time);
        const Separation apart = shape.separationOf(placement.asDrawn(disc.at(time)));
        const double gap = apart.distance - disc.radius;
        isSunk = isSunk && gap < -touchDepth * disc.radius;
        if (isSunk) {
            time += std::max(disc.radius / speed, to / clearanceLooks);
            continue;
        }
        const Vec2 normal = rotated(apart.normal, placement.axis);
        const double surfaceSpeed = dot(body.velocityAt(disc.at(time), start + time), normal);
        const double opening = dot(disc.velocity, normal) - surfaceSpeed;
        const double safeUntil = time + safeStep(std::max(gap, arrived), opening, bend)[0];
        if (opening < -slidingShare * speed && (gap <= arrived || safeUntil == time))
            return Impact{time, normal, surfaceSpeed};
        time = safeUntil > time ? safeUntil : std::nextafter(time, infinity);
    }
    return std::nullopt;
}

} // namespace ringbrick
