#include "engine/geometry/convex_shape.h"

#include "engine/geometry/polygon.h"

#include <algorithm>
#include <cassert>

namespace ringbrick {

namespace {

std::vector<Vec2> cornersOf(const Box& box)
{
    const std::array<Vec2, 4> corners = box.corners();
    return {corners.begin(), corners.end()};
}

/// Of the corners, along a unit vector.
double lowestAlong(const ConvexShape& shape, Vec2 line)
{
    double lowest = infinity;
    for (const Vec2 corner : shape.corners())
        lowest = std::min(lowest, dot(corner, line));
    return lowest;
}

} // namespace

ConvexShape::ConvexShape(std::vector<Vec2> points, double radius)
    : m_corners(hullOf(std::move(points))), m_radius(radius)
{
    assert(!m_corners.empty() && radius >= 0);
    const Vec2 first = m_corners[0];
    double twiceArea = 0;
    Vec2 moment;
    m_normals.reserve(m_corners.size());
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const Vec2 from = m_corners[index] - first;
        const Vec2 to = cornerAfter(index) - first;
        twiceArea += cross(from, to);
        moment = moment + (from + to) * cross(from, to);
        const Vec2 normal = m_normals.emplace_back(normalized(perpendicular(from - to)));
        m_thickness = std::min(m_thickness, dot(m_corners[index], normal) -
                                                lowestAlong(*this, normal) + 2 * radius);
    }
    m_center = twiceArea > 0 ? first + moment / (3 * twiceArea)
                             : (first + m_corners[m_corners.size() / 2]) / 2;
}

ConvexShape::ConvexShape(const Box& box) : ConvexShape(cornersOf(box)) {}

// A point that lies squarely over a side is nearest to that side, and one that is under all sides
// is inside. Any other is nearest to a corner.
Separation ConvexShape::separationOf(Vec2 point) const
{
    Separation highest{-infinity};
    Vec2 fromCorner = point - m_corners[0];
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const Vec2 offset = point - m_corners[index];
        const Vec2 side = cornerAfter(index) - m_corners[index];
        const double height = dot(offset, m_normals[index]);
        if (height >= 0 && dot(offset, side) > 0 && dot(offset, side) < dot(side, side))
            return {height - m_radius, m_normals[index]};
        if (height > highest.distance)
            highest = {height, m_normals[index]};
        if (dot(offset, offset) < dot(fromCorner, fromCorner))
            fromCorner = offset;
    }
    if (m_corners.size() > 2 && highest.distance <= 0)
        return {highest.distance - m_radius, highest.normal};
    return {length(fromCorner) - m_radius, normalized(fromCorner)};
}

double ConvexShape::farthestDistance(Vec2 point) const
{
    double farthest = 0;
    for (const Vec2 corner : m_corners)
        farthest = std::max(farthest, length(corner - point));
    return farthest + m_radius;
}

Bounds ConvexShape::bounds() const
{
    Bounds all;
    for (const Vec2 corner : m_corners)
        all = all.united({corner, corner});
    return all.grown(m_radius);
}

ConvexShape ConvexShape::shrunk(double depth) const
{
    if (depth <= m_radius || m_corners.size() < 3)
        return ConvexShape(m_corners, std::max(m_radius - depth, 0.0));
    std::vector<Vec2> part = m_corners;
    for (std::size_t index = 0; index < m_corners.size(); ++index)
        part = clipped(part, m_normals[index],
                       dot(m_corners[index], m_normals[index]) + m_radius - depth);
    return ConvexShape(part.empty() ? std::vector{m_center} : std::move(part));
}

Box ConvexShape::boxWithin(Vec2 axis, double aspect) const
{
    constexpr int halvings = 12;
    const auto boxOf = [&](double half) { return Box{m_center, {half * aspect, half}, axis}; };
    double fits = 0;
    double step = m_thickness / 2;
    for (int halving = 0; halving < halvings; ++halving) {
        step /= 2;
        if (std::ranges::all_of(boxOf(fits + step).corners(),
                                [this](Vec2 corner) { return separationOf(corner).distance <= 0; }))
            fits += step;
    }
    return boxOf(fits);
}

// Polygons that overlap part soonest across one of their sides. Those that do not are nearest at a
// corner. The line of the centres parts two capsules that lie end to end.
double gapBetween(const ConvexShape& a, const ConvexShape& b)
{
    const auto roomAlong = [](const ConvexShape& from, const ConvexShape& to, Vec2 line) {
        return lowestAlong(to, line) + lowestAlong(from, -line);
    };
    double room = roomAlong(a, b, normalized(b.center() - a.center()));
    double nearest = infinity;
    for (const auto& [ours, theirs] : {std::pair{&a, &b}, {&b, &a}}) {
        for (const Vec2 normal : ours->normals())
            room = std::max(room, roomAlong(*ours, *theirs, normal));
        for (const Vec2 corner : ours->corners())
            nearest = std::min(nearest, theirs->separationOf(corner).distance - ours->radius());
    }
    return room < 0 ? room - a.radius() - b.radius() : nearest;
}

} // namespace ringbrick
