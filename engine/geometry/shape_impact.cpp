#include "engine/geometry/impact.h"

#include <algorithm>

// The disc's centre flies at the shape grown by the disc's radius. That is a polygon with mitred
// corners, less what lies outside an arc at each.
//
//       ______a___
//      |        `.:    A flight that enters the mitred polygon over a side, as at a, meets that
//      |  +-----+ \b   side. One that enters past a side's end, as at b, can only meet the arc of
//      |  |     | |    that corner, or leave again.

namespace ringbrick {
namespace {

/// Of the reach: a gap this small may have been lost in rounding.
constexpr double roundingGap = 1e-12;

/// Whether the flight's whole line cuts it by no more than the depth of a seam.
bool passesBy(const FlyingDisc& disc, const ConvexShape& shape, double reach)
{
    double least = infinity;
    double most = -infinity;
    for (const Vec2 corner : shape.corners()) {
        const double aside = cross(disc.velocity, corner - disc.position);
        least = std::min(least, aside);
        most = std::max(most, aside);
    }
    return square(std::max({least, -most, 0.0})) >=
           square(reach - seamDepth * disc.radius) * dot(disc.velocity, disc.velocity);
}

std::optional<Impact> impactWithArc(const FlyingDisc& disc, Vec2 corner, double reach, double limit)
{
    const Vec2 offset = disc.position - corner;
    const double closing = -dot(offset, disc.velocity);
    const double speedSquared = dot(disc.velocity, disc.velocity);
    const double room = square(reach) * speedSquared - square(cross(offset, disc.velocity));
    if (closing <= 0 || room <= 0)
        return std::nullopt;
    const double time = std::max(0.0, (closing - std::sqrt(room)) / speedSquared);
    if (time > limit)
        return std::nullopt;
    return Impact{time, normalized(offset + disc.velocity * time)};
}

/// For a disc that starts within the mitred polygon.
std::optional<Impact> impactFromNear(const FlyingDisc& disc, const ConvexShape& shape, double reach,
                                     double limit)
{
    const Separation apart = shape.separationOf(disc.position);
    if (apart.distance > disc.radius + roundingGap * reach) {
        const Vec2 corner = std::ranges::min(shape.corners(), {}, [&](Vec2 each) {
            return dot(each - disc.position, each - disc.position);
        });
        return impactWithArc(disc, corner, reach, limit);
    }
    if (apart.distance < disc.radius * (1 - touchDepth) ||
        dot(apart.normal, disc.velocity) >= -slidingShare * length(disc.velocity))
        return std::nullopt;
    return Impact{0, apart.normal};
}

} // namespace

std::optional<Impact> impactWithShape(const FlyingDisc& disc, const ConvexShape& shape,
                                      double limit)
{
    const double reach = disc.radius + shape.radius();
    if (passesBy(disc, shape, reach))
        return std::nullopt;
    const std::span<const Vec2> corners = shape.corners();
    if (corners.size() == 1) {
        const Vec2 offset = disc.position - corners[0];
        return dot(offset, offset) > square(reach) ? impactWithArc(disc, corners[0], reach, limit)
                                                   : impactFromNear(disc, shape, reach, limit);
    }
    double entry = 0;
    double exit = limit;
    std::size_t side = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const double height = dot(disc.position - corners[index], shape.normals()[index]) - reach;
        const double closing = -dot(disc.velocity, shape.normals()[index]);
        if (closing <= 0 && height > 0)
            return std::nullopt;
        if (closing < 0) {
            exit = std::min(exit, height / closing);
        } else if (height > entry * closing) {
            entry = height / closing;
            side = index;
        }
    }
    if (entry > exit)
        return std::nullopt;
    if (entry == 0)
        return impactFromNear(disc, shape, reach, limit);
    const Vec2 way = shape.cornerAfter(side) - corners[side];
    const double along = dot(disc.at(entry) - corners[side], way);
    if (along >= 0 && along <= dot(way, way))
        return Impact{entry, shape.normals()[side]};
    return impactWithArc(disc, along < 0 ? corners[side] : shape.cornerAfter(side), reach, limit);
}

} // namespace ringbrick
