#include "engine/level/block.h"

#include "engine/geometry/tidy.h"

#include <algorithm>
#include <cassert>

namespace ringbrick {

namespace {

/// A share of the box. A point this near a side counts as on it, so rounded fractions are no dent.
constexpr double straightness = 1e-6;

/// Those at which the outline really turns.
std::vector<Vec2> cornersAmong(std::span<const Vec2> points)
{
    std::vector<Vec2> corners(points.begin(), points.end());
    for (std::size_t index = 0; index < corners.size() && corners.size() > 2;) {
        const Vec2 in = corners[index] - corners[(index + corners.size() - 1) % corners.size()];
        const Vec2 out = corners[(index + 1) % corners.size()] - corners[index];
        const bool isOnSide =
            dot(in, out) > 0 && std::abs(cross(in, out)) <= straightness * length(in + out);
        if (isOnSide || length(out) <= straightness) {
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(index));
            index = 0;
        } else {
            ++index;
        }
    }
    return corners;
}

} // namespace

ConvexShape Block::outlineIn(const Box& placed) const
{
    if (shape == BlockShape::Round) {
        const double radius = std::min(placed.half.x, placed.half.y);
        const Vec2 toEnd = placed.half - Vec2{radius, radius};
        return ConvexShape({placed.fromLocal(-toEnd), placed.fromLocal(toEnd)}, radius);
    }
    if (shape == BlockShape::Box)
        return ConvexShape(placed);
    std::vector<Vec2> corners = cornersAmong(points);
    for (Vec2& corner : corners)
        corner = placed.fromLocal(
            {(2 * corner.x - 1) * placed.half.x, (2 * corner.y - 1) * placed.half.y});
    return ConvexShape(std::move(corners));
}

// It is convex when every corner lies on the inner side of every side, which also rules out a star.
std::optional<PolygonFault> polygonFault(std::span<const Vec2> points)
{
    if (points.size() < 3)
        return PolygonFault::TooFewPoints;
    if (!std::ranges::all_of(points, [](Vec2 point) { return std::isfinite(point.x + point.y); }))
        return PolygonFault::NotFinite;
    const std::vector<Vec2> corners = cornersAmong(points);
    double lowest = 0;
    double highest = 0;
    double turned = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 next = corners[(index + 1) % corners.size()];
        const Vec2 along = normalized(next - corners[index]);
        turned += angleOf(unrotated(corners[(index + 2) % corners.size()] - next, along));
        for (const Vec2 corner : corners) {
            lowest = std::min(lowest, cross(along, corner - next));
            highest = std::max(highest, cross(along, corner - next));
        }
    }
    if (std::max(highest, -lowest) <= straightness)
        return PolygonFault::Flat;
    if (std::min(highest, -lowest) > straightness || std::abs(std::abs(turned) - 360) > 90)
        return PolygonFault::Concave;
    return std::nullopt;
}

void fitPolygon(Block& block, std::span<const Vec2> corners)
{
    const Vec2 axis = direction(block.angle);
    Bounds upright;
    for (const Vec2 corner : corners)
        upright = upright.united({unrotated(corner, axis), unrotated(corner, axis)});
    const Vec2 size = upright.size();
    assert(size.x > 0 && size.y > 0);
    const Vec2 topLeft = rotated(upright.center(), axis) - size / 2;
    block.x = tidied(topLeft.x);
    block.y = tidied(topLeft.y);
    block.w = tidied(size.x);
    block.h = tidied(size.y);
    block.shape = BlockShape::Polygon;
    block.points.clear();
    for (const Vec2 corner : corners) {
        const Vec2 offset = unrotated(corner, axis) - upright.min;
        block.points.push_back(tidied({offset.x / size.x, offset.y / size.y}));
    }
}

} // namespace ringbrick
