#pragma once

#include "engine/geometry/shapes.h"

#include <span>
#include <vector>

namespace ringbrick {

/// All that lies within a radius of a convex polygon. One corner makes a disc, and two a capsule.
class ConvexShape {
public:
    /// The corners go round either way, and no two are the same.
    explicit ConvexShape(std::vector<Vec2> corners, double radius = 0);

    /// Clockwise on screen.
    std::span<const Vec2> corners() const { return m_corners; }
    double radius() const { return m_radius; }

    Separation separationOf(Vec2 point) const;
    double farthestDistance(Vec2 point) const;
    /// The mean of the corners.
    Vec2 center() const;
    /// The width of the narrowest gap that it fits through.
    double thickness() const;

private:
    Vec2 cornerAfter(std::size_t index) const { return m_corners[(index + 1) % m_corners.size()]; }

    std::vector<Vec2> m_corners;
    std::vector<Vec2> m_normals; ///< Outward, of the side from each corner to the next.
    double m_radius;
};

} // namespace ringbrick
