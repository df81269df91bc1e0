#include "engine/geometry/shapes.h"

#include "engine/geometry/angle.h"

#include <algorithm>

namespace ringbrick {
namespace {

/// Half the length of the box's shadow on the unit vector `line`.
double reachAlong(const Box& box, Vec2 line)
{
    return box.half.x * std::abs(dot(box.axis, line)) +
           box.half.y * std::abs(cross(box.axis, line));
}

} // namespace

Bounds Bounds::united(const Bounds& other) const
{
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
}

Bounds Bounds::intersected(const Bounds& other) const
{
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
}

bool Box::contains(Vec2 point) const
{
    const Vec2 local = toLocal(point);
    return std::abs(local.x) <= half.x && std::abs(local.y) <= half.y;
}

Vec2 Box::nearestPoint(Vec2 point) const
{
    const Vec2 local = toLocal(point);
    return fromLocal({std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y)});
}

Separation Box::separationOf(Vec2 point) const
{
    const Vec2 local = toLocal(point);
    const Vec2 beyond{std::abs(local.x) - half.x, std::abs(local.y) - half.y};
    Separation apart =
        beyond.x > beyond.y ? Separation{beyond.x, {1, 0}} : Separation{beyond.y, {0, 1}};
    if (beyond.x > 0 && beyond.y > 0)
        apart = {length(beyond), beyond / length(beyond)};
    return {apart.distance, rotated({std::copysign(apart.normal.x, local.x),
                                     std::copysign(apart.normal.y, local.y)},
                                    axis)};
}

std::array<Vec2, 4> Box::corners() const
{
    return {fromLocal(-half), fromLocal({half.x, -half.y}), fromLocal(half),
            fromLocal({-half.x, half.y})};
}

Bounds Box::bounds() const
{
    return Bounds::around(center, {reachAlong(*this, {1, 0}), reachAlong(*this, {0, 1})});
}

bool overlaps(const Box& a, const Box& b, double tolerance)
{
    const std::array lines = {a.axis, perpendicular(a.axis), b.axis, perpendicular(b.axis)};
    return std::ranges::all_of(lines, [&](Vec2 line) {
        return std::abs(dot(b.center - a.center, line)) <
               reachAlong(a, line) + reachAlong(b, line) - tolerance;
    });
}

double gapBetween(const Box& a, const Box& b)
{
    double gap = -infinity;
    for (const Vec2 line : {a.axis, perpendicular(a.axis), b.axis, perpendicular(b.axis)})
        gap = std::max(gap, std::abs(dot(b.center - a.center, line)) - reachAlong(a, line) -
                                reachAlong(b, line));
    return gap;
}

Vec2 RingShape::slotCenter(int slot, double time) const
{
    return center + direction(slotAngle(slot, time)) * ((inner + outer) / 2);
}

RingShape::Place RingShape::placeOf(Vec2 point, double time) const
{
    const double angle = wrapped360(angleOf(point - center) - rotationAt(time));
    const int slot = std::min(static_cast<int>(angle * count / 360), count - 1);
    return {slot, angle - (slot + 0.5) * pitch()};
}

Vec2 RingShape::nearestPoint(double middle, Vec2 point) const
{
    const double aside = wrapped180(angleOf(point - center) - middle);
    const Vec2 spoke = direction(middle + std::clamp(aside, -halfWidth(), halfWidth()));
    return center + spoke * std::clamp(dot(point - center, spoke), inner, outer);
}

double RingShape::overhang(double distance, double discRadius) const
{
    // The triangle of the two centres and the nearest point on the brick's end.
    const double nearest =
        std::clamp(std::sqrt(std::max(square(distance) - square(discRadius), 0.0)), inner, outer);
    const double product = 2 * distance * nearest;
    const double cosine =
        product > 0
            ? std::clamp((square(distance) + square(nearest) - square(discRadius)) / product, -1.0,
                         1.0)
            : 0;
    return angleOf({cosine, std::sqrt(1 - square(cosine))});
}

bool RingShape::bandContains(Vec2 point) const
{
    const double distance = length(point - center);
    return distance >= inner && distance <= outer;
}

} // namespace ringbrick
