#pragma once

#include "engine/level/curve.h"

#include <span>

namespace ringbrick {

/// A curve worked out, so that it can be walked by distance.
class CurveLine {
public:
    struct Spot {
        Vec2 position;
        Vec2 heading; ///< A unit vector.
    };

    explicit CurveLine(Curve curve);

    double length() const { return m_distances.back(); }
    Spot at(double distance) const;
    /// Close enough together to be drawn as straight pieces.
    std::span<const Vec2> points() const { return m_points; }
    /// `share` goes from 0 at the start to 1 at the end, though not at an even pace.
    Vec2 pointAt(double share) const;

private:
    Curve m_curve;
    std::vector<Vec2> m_points;
    std::vector<double> m_distances;
};

} // namespace ringbrick
