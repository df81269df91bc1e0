#include "editor/document/conform.h"

#include "engine/level/curve_fields.h"
#include "engine/level/fields.h"
#include "engine/level/groups.h"
#include "engine/level/limits.h"
#include "engine/level/motion_fields.h"

#include <utility>

namespace ringbrick {
namespace {

template <class Owner>
void clampFields(NumberFields<Owner> fields, Owner& owner)
{
    for (const NumberField<Owner>& field : fields) {
        if (field.isStored(owner))
            field.assign(owner,
                         std::clamp(field.value(owner), field.quantity.min, field.quantity.max));
    }
}

void limit(std::optional<double>& value, double most)
{
    if (value)
        value = std::min(*value, most);
}

Vec2 withinReach(Vec2 point)
{
    const Quantity range = coordinateQuantity();
    return {std::clamp(point.x, range.min, range.max), std::clamp(point.y, range.min, range.max)};
}

} // namespace

void conform(Block& block)
{
    clampFields(blockFields(), block);
}

void conform(Ring& ring, const Ring& before, const Arena& arena)
{
    clampFields(ringFields(), ring);
    if (ring.inner >= ring.outer) {
        const double thickness = std::max(before.outer - before.inner, limits::smallestLength);
        if (ring.inner != before.inner)
            ring.outer = std::min(tidied(ring.inner + thickness), limits::largestLength);
        if (ring.inner >= ring.outer)
            ring.inner = std::max(tidied(ring.outer - thickness), 0.0);
    }
    if (ring.count != before.count && ring.overrides == before.overrides)
        ring.resample(std::exchange(ring.count, before.count));
    if (const double pitch = 360.0 / ring.count; ring.gap >= pitch)
        ring.gap = tidied(pitch * (ring.gap != before.gap ? 0.9 : 0.25));
    if (ring.kind != before.kind) {
        for (auto& [slot, brick] : std::exchange(ring.overrides, {}))
            ring.setBrick(slot, std::move(brick));
    }
    if (ring.center)
        ring.center = withinReach(*ring.center);
    if (ring.center != before.center && ring.center == arena.center())
        ring.center.reset();
}

void conform(Motion& motion)
{
    if (const double excess = motion.pausedSeconds() / (limits::longestPeriod - 1); excess > 1) {
        for (PathPoint& point : motion.points)
            point.pause = tidied(point.pause / excess);
    }
    if (const double paused = motion.pausedSeconds(); paused > 0)
        motion.period = std::max(motion.period, tidied(paused + 2 * limits::shortestPeriod));
    clampFields(fieldsOf(motion.type).pair, motion);
    clampFields(fieldsOf(motion.type).numbers, motion);
    for (PathPoint& point : motion.points)
        point.offset = withinReach(point.offset);
}

void conform(Curve& curve)
{
    for (const auto fields : {fieldsOf(curve.type).numbers, curvePlacing(), curveSizes()})
        clampFields(fields, curve);
    for (Vec2& point : curve.points)
        point = withinReach(point);
}

void conform(Group& group)
{
    if (group.motion)
        conform(*group.motion);
    if (group.curve)
        conform(*group.curve);
}

void conform(LevelSettings& settings)
{
    for (const FieldGroup& group : levelGroups())
        clampFields(group.fields, settings);
    limit(settings.chosen.ballRadius, settings.arena.shorterSide() * limits::ballRadiusShare);
    limit(settings.chosen.paddleHeight, settings.arena.shorterSide() * limits::paddleHeightShare);
    dropLooseLinks(settings);
    if (!settings.arena.isRound())
        settings.rimSpeed = LevelSettings().rimSpeed;
}

} // namespace ringbrick
