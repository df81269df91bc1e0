#pragma once

#include "engine/geometry/shapes.h"

#include <span>
#include <vector>

namespace ringbrick {

/// All that lies within a radius of a convex polygon. One corner makes a disc, and two a capsule.
class ConvexShape {
public:
    /// The polygon is the smallest convex one round the points.
    explicit ConvexShape(std::vector<Vec2> points, double radius = 0);
    explicit ConvexShape(const Box& box);

    /// Clockwise on screen.
    std::span<const Vec2> corners() const { return m_corners; }
    Vec2 cornerAfter(std::size_t index) const
    {
        return m_corners[index + 1 < m_corners.size() ? index + 1 : 0];
    }
    /// Outward, of the side from each corner to the next.
    std::span<const Vec2> normals() const { return m_normals; }
    double radius() const { return m_radius; }

    Separation separationOf(Vec2 point) const;
    double farthestDistance(Vec2 point) const;
    Bounds bounds() const;
    /// The polygon's centre of mass.
    Vec2 center() const { return m_center; }
    /// The width of the narrowest gap that it fits through.
    double thickness() const { return m_thickness; }

    /// Drawn in by `depth` on every side, or grown if that is below 0. It ends as a point or a
    /// line.
    ConvexShape shrunk(double depth) const;
    /// The largest box about its centre that fits in it, with this axis and width over height.
    Box boxWithin(Vec2 axis, double aspect) const;

private:
    std::vector<Vec2> m_corners;
    std::vector<Vec2> m_normals;
    double m_radius;
    Vec2 m_center;
    double m_thickness = infinity;
};

/// The distance between two shapes; below 0, how deep one is in the other.
double gapBetween(const ConvexShape& a, const ConvexShape& b);

} // namespace ringbrick
