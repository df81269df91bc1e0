#include "editor/tools/picking.h"
#include "editor/tools/footprint.h"
#include "engine/level/groups.h"

namespace ringbrick {
namespace {

/// Whether the way meets the shape. With a box, it must end in it or meet the diamond between the
/// middles of its sides.
bool crosses(const Footprint& footprint, Vec2 from, Vec2 to)
{
    if (!footprint.isBox())
        return gapBetween(footprint.outline(), ConvexShape(std::vector{from, to})) <= 0;
    const Box& box = footprint.box;
    const auto squared = [&](Vec2 point) {
        const Vec2 local = box.toLocal(point);
        return Vec2{local.x / box.half.x, local.y / box.half.y};
    };
    const Vec2 way = squared(to) - squared(from);
    const Box path{squared(from) + way / 2, {length(way) / 2, 0}, normalized(way)};
    const double reach = std::sqrt(0.5);
    return box.contains(from) || box.contains(to) ||
           overlaps({{}, {reach, reach}, direction(45)}, path);
}

/// Adds the slots that a straight way passes over; it must lie within the ring's band.
void addSweptSlots(std::set<int>& found, const RingShape& ring, Vec2 from, Vec2 to, double time)
{
    const int step = cross(from - ring.center, to - ring.center) < 0 ? ring.count - 1 : 1;
    const int last = ring.placeOf(to, time).slot;
    const bool throughCenter =
        std::abs(cross(normalized(from - ring.center), normalized(to - ring.center))) < 1e-9;
    for (int slot = ring.placeOf(from, time).slot; slot != last;
         slot = throughCenter ? last : (slot + step) % ring.count)
        found.insert(slot);
    found.insert(last);
}

std::set<int> slotsAlong(const RingShape& ring, Vec2 from, Vec2 to, double time)
{
    // Distances along the way at which it is inside the outer circle, and inside the hole.
    const Vec2 heading = normalized(to - from);
    const double nearest = dot(ring.center - from, heading);
    const double miss = cross(heading, ring.center - from);
    std::set<int> found;
    if (std::abs(miss) > ring.outer)
        return found;
    const double inOuter = std::sqrt(square(ring.outer) - square(miss));
    const double inHole =
        std::sqrt(std::max(square(ring.inner) - square(miss), square(ring.outer * 1e-9)));
    for (const auto& [enter, leave] :
         {std::pair{nearest - inOuter, nearest - inHole}, {nearest + inHole, nearest + inOuter}}) {
        const double start = std::max(enter, 0.0);
        const double end = std::min(leave, length(to - from));
        if (start <= end)
            addSweptSlots(found, ring, from + heading * start, from + heading * end, time);
    }
    return found;
}

/// From the top down, with empty slots last.
std::vector<BrickRef> bricksAt(const ToolContext& context, Vec2 point)
{
    std::vector<BrickRef> found;
    for (const int index : context.rings()) {
        if (const RingShape shape = context.ringShape(index); shape.bandContains(point))
            found.push_back({index, shape.placeOf(point, context.time).slot});
    }
    for (const int index : context.blocksNear({point, point})) {
        if (Footprint(context.shown(), index).contains(point))
            found.push_back({index});
    }
    std::erase_if(found, [&](BrickRef brick) { return context.isLocked(brick); });
    std::ranges::reverse(found);
    std::ranges::stable_partition(
        found, [&](BrickRef brick) { return contentOf(context.level(), brick).has_value(); });
    return found;
}

Selection objectOf(BrickRef brick)
{
    Selection object;
    (brick.isBlock() ? object.blocks : object.rings).push_back(brick.index);
    return object;
}

} // namespace

std::optional<BrickRef> brickAt(const ToolContext& context, Vec2 point)
{
    const std::vector<BrickRef> all = bricksAt(context, point);
    return all.empty() ? std::nullopt : std::optional(all.front());
}

Selection objectAt(const ToolContext& context, Vec2 point)
{
    const auto brick = brickAt(context, point);
    return brick ? objectOf(*brick) : Selection();
}

Selection grabbedAt(const ToolContext& context, Vec2 point)
{
    for (const BrickRef brick : bricksAt(context, point)) {
        if (context.document.selection().includes(objectOf(brick)))
            return objectOf(brick);
    }
    return objectAt(context, point);
}

Selection clickedAt(const ToolContext& context, Vec2 point)
{
    Selection clicked = grabbedAt(context, point);
    if (clicked.isEmpty())
        return clicked;
    const Groups& groups = context.level().groups;
    const Selection& current = context.document.selection();
    if (clicked == current) {
        const std::vector<BrickRef> all = bricksAt(context, point);
        const auto next = std::ranges::find(all, current, objectOf) + 1;
        // Straight to the object, or clicks would go round in its group.
        return objectOf(next == all.end() ? all.front() : *next);
    }
    anyGroupAround(groups, groupOf(context.level(), clicked.first()),
                   [&](const std::string& name, const Group&) {
                       Selection members = context.document.groups().membersOf(name);
                       const bool isEntered = current.group.empty()
                                                  ? !current.isEmpty() && members.includes(current)
                                                  : isWithin(groups, current.group, name);
                       if (!isEntered)
                           clicked = std::move(members);
                       return isEntered;
                   });
    return clicked;
}

std::optional<SlotBrick> contentOf(const Level& level, BrickRef brick)
{
    if (brick.isBlock())
        return SlotBrick{level.blocks[brick.index].kind, level.blocks[brick.index].drop};
    return level.rings[brick.index].brickAt(brick.slot);
}

Selection objectsIn(const ToolContext& context, const Box& area)
{
    Selection found;
    for (const int index : context.blocksNear(area.bounds())) {
        if (Footprint(context.shown(), index).overlaps(area))
            found.blocks.push_back(index);
    }
    for (const int index : context.rings()) {
        const RingShape ring = context.ringShape(index);
        const bool allInHole = std::ranges::all_of(
            area.corners(), [&](Vec2 corner) { return length(corner - ring.center) < ring.inner; });
        if (!allInHole && length(area.nearestPoint(ring.center) - ring.center) <= ring.outer)
            found.rings.push_back(index);
    }
    return found;
}

std::vector<BrickRef> bricksAlong(const ToolContext& context, Vec2 from, Vec2 to)
{
    std::vector<BrickRef> found;
    for (const int index : context.blocksNear(Bounds::between(from, to))) {
        if (crosses({context.shown(), index}, from, to))
            found.push_back({index});
    }
    for (const int index : context.rings()) {
        for (const int slot : slotsAlong(context.ringShape(index), from, to, context.time))
            found.push_back({index, slot});
    }
    std::erase_if(found, [&](BrickRef brick) { return context.isLocked(brick); });
    return found;
}

} // namespace ringbrick
