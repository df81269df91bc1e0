#include "editor/document/curve_line.h"

#include "engine/geometry/angle.h"

#include <QtGlobal>

#include <algorithm>

namespace ringbrick {

namespace {

// Seen from the point on it, an arc's chord takes up 180° less half of the arc's own angle. Going
// by chords from the start needs no centre, which a nearly straight arc has far away.
Vec2 onArc(std::span<const Vec2> points, double share)
{
    const Vec2 chord = points[2] - points[0];
    const double half =
        angleOf(unrotated(points[2] - points[1], normalized(points[1] - points[0])));
    if (std::abs(direction(half).y) < 1e-6)
        return points[0] + chord * share;
    return points[0] + rotated(chord, direction(half * (share - 1))) *
                           (direction(half * share).y / direction(half).y);
}

Vec2 onBezier(std::span<const Vec2> points, double share)
{
    const std::size_t pieces = points.size() / 3;
    const double along = share * static_cast<double>(pieces);
    const std::size_t piece = std::min(static_cast<std::size_t>(along), pieces - 1);
    const double t = along - static_cast<double>(piece);
    const std::span<const Vec2> own = points.subspan(3 * piece);
    return own[0] * (square(1 - t) * (1 - t)) + own[1] * (3 * square(1 - t) * t) +
           own[2] * (3 * (1 - t) * square(t)) + own[3] * (square(t) * t);
}

int piecesFor(const Curve& curve)
{
    constexpr int inOneTurn = 360;
    if (curve.type == CurveType::Spiral || curve.type == CurveType::Wave)
        return inOneTurn * static_cast<int>(std::ceil(curve.turns));
    return curve.type == CurveType::Line
               ? 1
               : inOneTurn * std::max(static_cast<int>(curve.points.size()) / 3, 1);
}

} // namespace

CurveLine::CurveLine(Curve curve) : m_curve(std::move(curve)), m_points{pointAt(0)}, m_distances{0}
{
    const int pieces = piecesFor(m_curve);
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec2 point = pointAt(1.0 * piece / pieces);
        m_distances.push_back(m_distances.back() + ringbrick::length(point - m_points.back()));
        m_points.push_back(point);
    }
}

Vec2 CurveLine::pointAt(double share) const
{
    const Vec2 first = m_curve.points[0];
    const Vec2 way = m_curve.points[1] - first;
    const double round = m_curve.anticlockwise ? -360 : 360;
    switch (m_curve.type) {
    case CurveType::Line:
        return first + way * share;
    case CurveType::Arc:
        return onArc(m_curve.points, share);
    case CurveType::Circle:
        return first + rotated(way, direction(round * share));
    case CurveType::Spiral:
        return first + rotated(normalized(way), direction(round * m_curve.turns * (share - 1))) *
                           std::lerp(m_curve.inner, ringbrick::length(way), share);
    case CurveType::Wave:
        return first + way * share -
               perpendicular(normalized(way)) *
                   (m_curve.amplitude * direction(360 * m_curve.turns * share).y);
    case CurveType::Bezier:
        return onBezier(m_curve.points, share);
    }
    Q_UNREACHABLE();
}

CurveLine::Spot CurveLine::at(double distance) const
{
    const auto end = std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance);
    const double within = *end > end[-1] ? (distance - end[-1]) / (*end - end[-1]) : 0;
    const double share = std::clamp((static_cast<double>(end - m_distances.begin() - 1) + within) /
                                        static_cast<double>(m_distances.size() - 1),
                                    0.0, 1.0);
    // A circle has no ends, so its last block meets its first squarely.
    constexpr double nudge = 1e-5;
    const double margin = m_curve.type == CurveType::Circle ? nudge : 0;
    const Vec2 way =
        pointAt(std::min(share + nudge, 1 + margin)) - pointAt(std::max(share - nudge, -margin));
    return {pointAt(share), normalized(way)};
}

} // namespace ringbrick
