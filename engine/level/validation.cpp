#include "engine/level/validation.h"

#include "engine/level/brick_order.h"
#include "engine/level/fields.h"
#include "engine/level/groups.h"
#include "engine/level/motion_fields.h"

namespace ringbrick {

namespace {

bool isPositive(double value)
{
    return std::isfinite(value) && value > 0;
}

std::string placeIn(const char* list, int index)
{
    return list + ('[' + std::to_string(index) + ']');
}

/// The first field that is not a finite number; empty when all are.
template <class Owner>
std::string_view firstNotFinite(NumberFields<Owner> fields, const Owner& owner)
{
    const auto field = std::ranges::find_if(
        fields, [&](const auto& each) { return !std::isfinite(each.value(owner)); });
    return field == fields.end() ? std::string_view() : field->key;
}

void validateSettings(const LevelSettings& level)
{
    const auto requirePositive = [](const char* place, double value) {
        if (!isPositive(value))
            throw InvalidLevel(place, "must be a finite number above 0");
    };
    requirePositive("arena", level.arena.bounds().size().x);
    requirePositive("arena", level.arena.bounds().size().y);
    requirePositive("ball.radius", level.ballRadius());
    requirePositive("ball.speed", level.ballSpeed());
    requirePositive("paddle.width", level.paddleWidth());
    requirePositive("paddle.height", level.paddleHeight());
    requirePositive("speedUp", level.speedUp);
    requirePositive("rimSpeed", level.arena.isRound() ? level.rimSpeed : 1);
    if (!(level.speedCap > 0))
        throw InvalidLevel("speedCap", "must be above 0");
    if (2 * level.ballRadius() >= level.arena.shorterSide())
        throw InvalidLevel("ball.radius", "the ball does not fit in the arena");
    for (const FieldGroup& group : levelGroups()) {
        for (const auto& field : group.fields) {
            if (field.appliesTo(level.arena.shape) && std::isnan(field.value(level)))
                throw InvalidLevel(
                    std::string(group.key).append(group.key.empty() ? "" : ".").append(field.key),
                    "is not a number");
        }
    }
}

std::string faultOf(const Block& block)
{
    if (const std::string_view key = firstNotFinite(blockFields(), block); !key.empty())
        return std::string(key) + " is not a finite number";
    if (block.shape != BlockShape::Polygon)
        return block.w < 0 || block.h < 0 ? "its size is below 0" : "";
    if (block.w <= 0 || block.h <= 0)
        return "a polygon's size must be above 0";
    const bool areInBox = std::ranges::all_of(
        block.points, [](Vec2 point) { return Bounds{{0, 0}, {1, 1}}.contains(point); });
    return areInBox && !polygonFault(block.points)
               ? ""
               : "its points must make a convex polygon, from (0,0) to (1,1)";
}

std::string faultOf(const Ring& ring)
{
    if (const std::string_view key = firstNotFinite(ringFields(), ring); !key.empty())
        return std::string(key) + " is not a finite number";
    if (ring.center && !std::isfinite(ring.center->x + ring.center->y))
        return "center is not a finite point";
    if (ring.inner < 0 || ring.inner >= ring.outer)
        return "inner must be from 0 to less than outer";
    if (ring.count < 1)
        return "count must be at least 1";
    return ring.gap < 0 || ring.gap >= 360.0 / ring.count
               ? "gap must be from 0 to less than 360 / count"
               : "";
}

std::string faultOf(const Motion& motion)
{
    for (const NumberFields<Motion> fields :
         {fieldsOf(motion.type).pair, fieldsOf(motion.type).numbers}) {
        if (const std::string_view key = firstNotFinite(fields, motion); !key.empty())
            return std::string(key) + " is not a finite number";
    }
    if (motion.type != MotionType::Spin && motion.period <= 0)
        return "period must be above 0";
    if (motion.type != MotionType::Path)
        return "";
    if (motion.points.size() < 2 || !std::isfinite(motion.pathLength()))
        return "a path needs at least 2 points, all finite";
    const bool arePauses =
        std::ranges::all_of(motion.points, [](const PathPoint& point) { return point.pause >= 0; });
    return arePauses && motion.pausedSeconds() < motion.period
               ? ""
               : "the pauses must be from 0 to less than the period";
}

std::string faultOfName(const Groups& groups, const std::string& name)
{
    return name.empty() || groups.contains(name) ? "" : "the group \"" + name + "\" is unknown";
}

void validateGroups(const Groups& groups)
{
    // Far past a file's limit, and far short of the stack's.
    constexpr int deepest = 256;
    for (const auto& [name, group] : groups) {
        std::string fault =
            name.empty() ? "a group needs a name" : faultOfName(groups, group.parent);
        for (const std::string* trigger : {&group.after, &group.until})
            fault = fault.empty() ? faultOfName(groups, *trigger) : fault;
        if (fault.empty() && !depthOf(groups, name, deepest))
            fault = "its parents go round in a circle, or are more than " + std::to_string(deepest);
        if (fault.empty() && group.motion)
            fault = faultOf(*group.motion);
        if (!fault.empty())
            throw InvalidLevel("groups." + name, fault);
    }
}

template <class Object>
void validateEach(const char* list, const std::vector<Object>& objects, const Groups& groups)
{
    for (int index = 0; index < std::ssize(objects); ++index) {
        for (const std::string& fault :
             {faultOf(objects[index]), faultOfName(groups, objects[index].group)}) {
            if (!fault.empty())
                throw InvalidLevel(placeIn(list, index), fault);
        }
    }
}

} // namespace

void validateShapes(const Level& level)
{
    validateSettings(level);
    validateGroups(level.groups);
    if (const std::string fault = faultOfName(level.groups, level.goal); !fault.empty())
        throw InvalidLevel("goal", fault);
    validateEach("blocks", level.blocks, level.groups);
    validateEach("rings", level.rings, level.groups);
}

void validateKinds(const Level& level, const KindIndex& kinds)
{
    std::optional<std::string_view> checked; // Neighbours are mostly alike.
    forEachBrick(level, [&](const LevelBrick& brick) {
        if (checked == brick.kind)
            return;
        checked = brick.kind;
        const Kind* kind = kinds.find(brick.kind);
        if (kind && (kind->hits >= 1 || kind->isWall()))
            return;
        const BrickRef source = BrickOrder(level)[brick.number];
        throw InvalidLevel(placeIn(source.isBlock() ? "blocks" : "rings", source.index),
                           "the kind \"" + std::string(brick.kind) +
                               (kind ? "\" must take at least 1 hit" : "\" is unknown"));
    });
}

} // namespace ringbrick
