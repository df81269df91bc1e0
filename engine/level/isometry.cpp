#include "engine/level/isometry.h"

#include "engine/geometry/tidy.h"

#include <utility>

namespace ringbrick {

Vec2 Isometry::of(Vec2 point) const
{
    const Vec2 offset = point - center;
    return center + rotated({mirrored ? -offset.x : offset.x, offset.y}, direction(degrees));
}

Block Isometry::of(Block block) const
{
    const Vec2 middle = of(block.center());
    const double turn = (mirrored ? -block.angle : block.angle) + degrees;
    // Half a turn leaves a box as it was. A polygon's points take up what its box is spared.
    block.angle = tidied(wrapped180(2 * turn) / 2);
    if (std::abs(block.angle) == 90) {
        std::swap(block.w, block.h);
        block.angle = 0;
    }
    block.points = turnedInBox(std::move(block.points), turn - block.angle, mirrored);
    block.x = tidied(middle.x - block.w / 2);
    block.y = tidied(middle.y - block.h / 2);
    return block;
}

Ring Isometry::of(Ring ring, const Arena& arena) const
{
    const Vec2 before = ring.shape(arena).center;
    if (const Vec2 after = tidied(of(before)); after != before)
        ring.center = after;
    ring.phase = tidied(wrapped180((mirrored ? 180 - ring.phase : ring.phase) + degrees));
    if (mirrored) {
        ring.spin = 0 - ring.spin;
        for (auto& [slot, brick] : std::exchange(ring.overrides, {}))
            ring.overrides[ring.count - 1 - slot] = std::move(brick);
    }
    return ring;
}

Motion Isometry::of(Motion motion) const
{
    for (PathPoint& point : motion.points)
        point.offset = tidied(Isometry{{}, mirrored, degrees}.of(point.offset));
    if (motion.turns())
        motion.pivot = tidied(of(motion.pivot));
    if (motion.type == MotionType::Orbit)
        motion.tilt = tidied(wrapped180((mirrored ? 180 - motion.tilt : motion.tilt) + degrees));
    if (!mirrored)
        return motion;
    motion.radii.y = 0 - motion.radii.y;
    motion.angle = 0 - motion.angle;
    if (motion.type == MotionType::Spin) {
        for (double* turn : {&motion.spin, &motion.phase, &motion.spread})
            *turn = 0 - *turn;
    }
    return motion;
}

Group Isometry::of(Group group) const
{
    if (group.motion)
        group.motion = of(*group.motion);
    if (std::optional<Curve>& curve = group.curve) {
        for (Vec2& point : curve->points)
            point = tidied(of(point));
        curve->amplitude = mirrored ? 0 - curve->amplitude : curve->amplitude;
        curve->anticlockwise = curve->anticlockwise != (mirrored && curve->isRound());
    }
    return group;
}

std::vector<Vec2> turnedInBox(std::vector<Vec2> points, double degrees, bool mirrored)
{
    const Isometry withinBox{{0.5, 0.5}, mirrored, 90 * std::round(degrees / 90)};
    for (Vec2& point : points)
        point = tidied(withinBox.of(point));
    return points;
}

} // namespace ringbrick
