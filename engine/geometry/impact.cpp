#include "engine/geometry/impact.h"

#include "engine/geometry/lanes.h"

#include <algorithm>

namespace ringbrick {
namespace {

/// A path that cuts a corner by less than this many radii misses it, so that rounding cannot trip
/// a ball that slides along a flush row.
constexpr double grazeDepth = 1e-12;

/// On the x and the y axis.
struct Intervals {
    Lanes from;
    Lanes to;
};

/// When the disc's centre is within its radius of the span ±`half`.
Intervals slabCrossings(const FlyingDisc& disc, Vec2 half)
{
    const Lanes position(disc.position.x, disc.position.y);
    const Lanes velocity(disc.velocity.x, disc.velocity.y);
    const Lanes span(half.x, half.y);
    const Lanes ahead = ifLess(0, velocity, -1 * position, position);
    const Lanes speed = max(velocity, -1 * velocity);
    const Lanes forEver =
        ifLess(max(position, -1 * position) - span, disc.radius, infinity, -infinity);
    return {ifLess(0, speed, (ahead - span - disc.radius) / speed, -1 * forEver),
            ifLess(0, speed, (ahead + span + disc.radius) / speed, forEver)};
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
    const auto [from, to] = slabCrossings(disc, half);
    const double entry = std::max(from[0], from[1]);
    const double time = std::max(entry, 0.0);
    if (time > std::min({to[0], to[1], limit}))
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
    return Impact{time, from[0] > from[1] ? Vec2{side.x, 0} : Vec2{0, side.y}};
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

double timeToLeaveCircle(const FlyingDisc& disc, double reach)
{
    const double speedSquared = dot(disc.velocity, disc.velocity);
    const double room = square(reach) * speedSquared - square(cross(disc.position, disc.velocity));
    return std::max(0.0, (std::sqrt(std::max(room, 0.0)) - dot(disc.position, disc.velocity)) /
                             speedSquared);
}

Impact exitFromCircle(const FlyingDisc& disc, double reach)
{
    const double time = timeToLeaveCircle(disc, reach);
    return {time, -normalized(disc.at(time))};
}

Impact exitFromBounds(const FlyingDisc& disc, const Bounds& bounds)
{
    const Lanes velocity(disc.velocity.x, disc.velocity.y);
    const Lanes wall =
        ifLess(0, velocity, {bounds.max.x, bounds.max.y}, {bounds.min.x, bounds.min.y});
    const Lanes times =
        ifLess(0, max(velocity, -1 * velocity),
               max(0, (wall - Lanes(disc.position.x, disc.position.y)) / velocity), infinity);
    // The side wall wins a tie.
    const Lanes normal = ifLess(Lanes(times[1]), times[0], {0, 1}, {1, 0});
    const Lanes inwards = ifLess(0, velocity, 0 - normal, normal);
    return {std::min(times[0], times[1]), {inwards[0], inwards[1]}};
}

} // namespace ringbrick
