#include "engine/geometry/convex_shape.h"

#include <algorithm>
#include <cassert>

namespace ringbrick {

ConvexShape::ConvexShape(std::vector<Vec2> corners, double radius)
    : m_corners(std::move(corners)), m_radius(radius)
{
    assert(!m_corners.empty() && radius >= 0);
    double twiceArea = 0;
    for (std::size_t index = 0; index < m_corners.size(); ++index)
        twiceArea += cross(m_corners[index] - m_corners[0], cornerAfter(index) - m_corners[0]);
    if (twiceArea < 0)
        std::ranges::reverse(m_corners);
    for (std::size_t index = 0; index < m_corners.size(); ++index)
        m_normals.push_back(normalized(perpendicular(m_corners[index] - cornerAfter(index))));
    for (std::size_t index = 1; index < m_normals.size(); ++index)
        assert(cross(m_normals[index - 1], m_normals[index]) > -1e-9 && "the polygon is convex");
}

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

Vec2 ConvexShape::center() const
{
    Vec2 sum;
    for (const Vec2 corner : m_corners)
        sum = sum + corner;
    return sum / static_cast<double>(m_corners.size());
}

double ConvexShape::thickness() const
{
    double thinnest = infinity;
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        double depth = 0;
        for (const Vec2 corner : m_corners)
            depth = std::max(depth, dot(m_corners[index] - corner, m_normals[index]));
        thinnest = std::min(thinnest, depth);
    }
    return thinnest + 2 * m_radius;
}

} // namespace ringbrick
