#include "engine/geometry/impact.h"

#include <algorithm>

namespace ringbrick {
namespace {

/// A path that cuts a corner by less than this many radii misses it, so that rounding cannot trip
/// a ball that slides along a flush row.
constexpr double grazeDepth = 1e-12;

struct Interval {
    double from = 0;
    double to = 0;
};

/// When a point is within `radius` of the span ±`half` on one axis.
Interval slabCrossing(double position, double velocity, double half, double radius)
{
    if (velocity == 0) {
        const bool inside = std::abs(position) - half < radius;
        return inside ? Interval{-infinity, infinity} : Interval{infinity, -infinity};
    }
    const double ahead = velocity > 0 ? -position : position;
    const double speed = std::abs(velocity);
    return {(ahead - half - radius) / speed, (ahead + half + radius) / speed};
}

std::optional<Impact> impactWithPoint(const FlyingDisc& disc, Vec2 point)
{
    const Vec2 offset = disc.position - point;
    const double closing = -dot(offset, disc.velocity);
    const double speedSquared = dot(disc.velocity, disc.velocity);
    const double reach = square(disc.radius) * speedSquared;
    const double room = reach - square(cross(offset, disc.velocity));
    if (closing <= 0 || room <= 2 * grazeDepth * reach)
        return std::nullopt;
    const double time = std::max(0.0, (closing - std::sqrt(room)) / speedSquared);
    return Impact{time, normalized(offset + disc.velocity * time)};
}

/// The box is upright and centred on the origin.
std::optional<Impact> impactWithUprightBox(const FlyingDisc& disc, Vec2 half, double limit)
{
    const Vec2 start = disc.position;
    const Interval x = slabCrossing(start.x, disc.velocity.x, half.x, disc.radius);
    const Interval y = slabCrossing(start.y, disc.velocity.y, half.y, disc.radius);
    const double entry = std::max(x.from, y.from);
    const double time = std::max(entry, 0.0);
    if (time > std::min({x.to, y.to, limit}))
        return std::nullopt;

    const Vec2 point = disc.at(time);
    const Vec2 side{std::copysign(1.0, point.x), std::copysign(1.0, point.y)};
    const Vec2 beyond{std::abs(point.x) - half.x, std::abs(point.y) - half.y};
    const bool atCorner = beyond.x > 0 && beyond.y > 0;
    if (entry <= 0) {
        const Vec2 gap{std::max(beyond.x, 0.0) * side.x, std::max(beyond.y, 0.0) * side.y};
        const double distance = length(gap);
        if (distance < disc.radius * (1 - touchDepth))
            return std::nullopt;
        if (distance <= disc.radius || !atCorner) {
            const Vec2 normal = gap / distance;
            if (dot(normal, disc.velocity) >= -slidingShare * length(disc.velocity))
                return std::nullopt;
            return Impact{0, normal};
        }
    }
    if (atCorner)
        return impactWithPoint(disc, {half.x * side.x, half.y * side.y});
    return Impact{time, x.from > y.from ? Vec2{side.x, 0} : Vec2{0, side.y}};
}

double timeToLeave(double position, double velocity, double low, double high)
{
    if (velocity == 0)
        return infinity;
    return std::max(0.0, ((velocity > 0 ? high : low) - position) / velocity);
}

} // namespace

std::optional<Impact> impactWithBox(const FlyingDisc& disc, const Box& box, double limit)
{
    const FlyingDisc local{box.toLocal(disc.position), unrotated(disc.velocity, box.axis),
                           disc.radius};
    std::optional<Impact> impact = impactWithUprightBox(local, box.half, limit);
    if (!impact || impact->time > limit)
        return std::nullopt;
    impact->normal = rotated(impact->normal, box.axis);
    return impact;
}

Impact exitFromCircle(const FlyingDisc& disc, double reach)
{
    const double speedSquared = dot(disc.velocity, disc.velocity);
    const double room = square(reach) * speedSquared - square(cross(disc.position, disc.velocity));
    const double time = std::max(
        0.0, (std::sqrt(std::max(room, 0.0)) - dot(disc.position, disc.velocity)) / speedSquared);
    return {time, -normalized(disc.at(time))};
}

Impact exitFromBounds(const FlyingDisc& disc, const Bounds& bounds)
{
    const double x = timeToLeave(disc.position.x, disc.velocity.x, bounds.min.x, bounds.max.x);
    const double y = timeToLeave(disc.position.y, disc.velocity.y, bounds.min.y, bounds.max.y);
    if (x <= y)
        return {x, {disc.velocity.x > 0 ? -1.0 : 1.0, 0}};
    return {y, {0, disc.velocity.y > 0 ? -1.0 : 1.0}};
}

} // namespace ringbrick
