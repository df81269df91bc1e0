#include "editor/document/level_objects.h"

#include "editor/document/curve_edits.h"
#include "editor/document/level_edits.h"
#include "engine/geometry/tidy.h"

namespace ringbrick {

Bounds boundsOfAll(const Level& level, double time)
{
    const LevelBodies bodies(level);
    return Selection::everythingIn(level).boundsIn(PosedLevel(level, bodies, time));
}

void scaleAll(Level& level, double factor)
{
    Q_ASSERT(factor > 0);
    const auto scale = [factor](auto&... values) { ((values = tidied(values * factor)), ...); };
    for (Block& block : level.blocks)
        scale(block.x, block.y, block.w, block.h);
    for (Ring& ring : level.rings) {
        ring.center = ring.shape(level.arena).center;
        scale(*ring.center, ring.inner, ring.outer);
    }
    for (auto& [name, group] : level.groups) {
        movePoints(group, [factor](Vec2 point) { return point * factor; });
        if (group.curve)
            ringbrick::scale(*group.curve, factor);
        if (std::optional<Motion>& motion = group.motion) {
            scale(motion->radii);
            for (PathPoint& point : motion->points)
                scale(point.offset);
        }
    }
}

void shiftAll(Level& level, Vec2 offset)
{
    for (Block& block : level.blocks)
        shift(block, offset);
    for (Ring& ring : level.rings)
        shift(ring, offset, level.arena);
    for (auto& [name, group] : level.groups)
        shift(group, offset);
}

void transformAll(Level& level, const Isometry& isometry)
{
    for (Block& block : level.blocks)
        block = isometry.of(std::move(block));
    for (Ring& ring : level.rings)
        ring = isometry.of(std::move(ring), level.arena);
    for (auto& [name, group] : level.groups)
        group = isometry.of(std::move(group));
}

} // namespace ringbrick
