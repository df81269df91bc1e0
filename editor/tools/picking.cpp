#include "editor/tools/picking.h"

namespace ringbrick {
namespace {

/// Whether the way ends in the box, or meets the diamond between the middles of its sides.
bool crosses(const Box& box, Vec2 from, Vec2 to)
{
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

} // namespace

std::optional<BrickRef> brickAt(const ToolContext& context, Vec2 point)
{
    const Level& level = context.level();
    std::vector<int> near = context.document.blocksNear({point, point});
    std::erase_if(near, [&](int index) { return !level.blocks[index].box().contains(point); });
    if (!near.empty())
        return BrickRef{near.back()};
    std::optional<BrickRef> emptySlot;
    for (int index = static_cast<int>(level.rings.size()) - 1; index >= 0; --index) {
        const RingShape shape = context.ringShape(index);
        if (!shape.bandContains(point))
            continue;
        const BrickRef found{index, shape.placeOf(point, context.time).slot};
        if (level.rings[index].brickAt(found.slot))
            return found;
        emptySlot = emptySlot.value_or(found);
    }
    return emptySlot;
}

Selection objectAt(const ToolContext& context, Vec2 point)
{
    Selection object;
    if (const auto brick = brickAt(context, point))
        (brick->isBlock() ? object.blocks : object.rings).push_back(brick->index);
    return object;
}

std::optional<SlotBrick> contentOf(const Level& level, BrickRef brick)
{
    if (brick.isBlock())
        return SlotBrick{level.blocks[brick.index].kind, level.blocks[brick.index].drop};
    return level.rings[brick.index].brickAt(brick.slot);
}

Selection objectsIn(const ToolContext& context, const Box& area)
{
    const Level& level = context.level();
    Selection found;
    for (const int index : context.document.blocksNear(area.bounds())) {
        if (overlaps(level.blocks[index].box(), area))
            found.blocks.push_back(index);
    }
    for (int index = 0; index < std::ssize(level.rings); ++index) {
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
    const Level& level = context.level();

    std::vector<BrickRef> found;
    for (const int index : context.document.blocksNear(Bounds::between(from, to))) {
        if (crosses(level.blocks[index].box(), from, to))
            found.push_back({index});
    }
    for (int index = 0; index < std::ssize(level.rings); ++index) {
        for (const int slot : slotsAlong(context.ringShape(index), from, to, context.time))
            found.push_back({index, slot});
    }
    return found;
}

} // namespace ringbrick
