#include "editor/tools/tool.h"

#include "editor/document/group_namer.h"
#include "editor/document/level_edits.h"
#include "editor/document/level_objects.h"
#include "editor/document/pack_edits.h"
#include "editor/document/stamp.h"
#include "editor/tools/copies.h"
#include "editor/tools/footprint.h"
#include "editor/tools/grid.h"
#include "engine/geometry/tidy.h"
#include "engine/level/groups.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

/// By more than rounding, so that bricks which only meet both stay.
bool landsOn(const Block& a, const Block& b)
{
    return Footprint(a).overlaps(Footprint(b), std::min(sliverOf(a), sliverOf(b)) / 10);
}

/// Adds `copy`, less its still blocks that land on those which `all` has.
void mergeCopy(Level& all, Level copy)
{
    BlockIndex taken;
    taken.update(static_cast<int>(all.blocks.size()),
                 [&](int index) { return all.blocks[index].box().bounds(); });
    std::erase_if(copy.blocks, [&](const Block& block) {
        return !moves(copy.groups, block.group) &&
               std::ranges::any_of(taken.near(block.box().bounds()), [&](int index) {
                   return !moves(all.groups, all.blocks[index].group) &&
                          landsOn(block, all.blocks[index]);
               });
    });
    GroupNamer namer(all.groups);
    renameGroups(copy, namer);
    all.groups.merge(copy.groups);
    std::ranges::move(copy.blocks, std::back_inserter(all.blocks));
    std::ranges::move(copy.rings, std::back_inserter(all.rings));
}

/// What a click there would add: the stamp, turned and fitted, and its copies under symmetry.
Pack imprintAt(const ToolContext& context, const Pointer& pointer)
{
    static const Pack first = builtInStamps().front();
    Pack imprint = context.stamp ? *context.stamp : first;
    Level& all = imprint.levels.at(0);
    Level stamp = fittedStamp(std::move(all), context.level());
    const Grid grid(context, pointer);
    Isometry turn = context.stampTurn;
    turn.center = grid.stepped(boundsOfAll(stamp).center());
    if (turn.mirrored || turn.degrees != 0)
        transformAll(stamp, turn);
    const Vec2 drawn = boundsOfAll(stamp).center();
    const Vec2 offset = grid.isPolar() ? grid.snapped(pointer.position) - drawn
                                       : grid.stepped(pointer.position - drawn);
    shiftAll(stamp, offset);

    all = stamp;
    std::vector<Vec2> centers = {drawn + offset};
    const double near = context.level().gridHeight() / 4;
    for (const Isometry& isometry : context.copies()) {
        const Vec2 center = isometry.of(centers.front());
        // On a mirror's line a stamp is its own copy. Past the limit the edit will be refused.
        if (std::ranges::any_of(centers,
                                [&](Vec2 other) { return length(other - center) < near; }) ||
            all.brickCount() > limits::bricksInLevel)
            continue;
        centers.push_back(center);
        Level copy = stamp;
        transformAll(copy, isometry);
        mergeCopy(all, std::move(copy));
    }
    return imprint;
}

/// The still blocks that `imprint` lands on, and whatever it would merely double.
Selection replacedBy(const ToolContext& context, const Level& imprint)
{
    const Level& level = context.level();
    const GroupIndex& groups = context.document.groups();
    const auto isOpen = [&](const std::string& group) {
        return !groups.isLocked(group) && !groups.isHidden(group);
    };
    std::set<int> blocks;
    for (const Block& block : imprint.blocks) {
        for (const int index : context.document.blocksNear(block.box().bounds())) {
            const Block& other = level.blocks[index];
            const bool areStill =
                !moves(imprint.groups, block.group) && !moves(level.groups, other.group);
            if (isOpen(other.group) && (areStill ? landsOn(block, other) : sameShape(block, other)))
                blocks.insert(index);
        }
    }
    Selection replaced{.blocks = {blocks.begin(), blocks.end()}};
    for (int index = 0; index < std::ssize(level.rings); ++index) {
        const RingShape there = level.rings[index].shape(level.arena);
        const auto isDouble = [&](const Ring& ring) {
            return ring.inner == there.inner && ring.outer == there.outer &&
                   tidied(ring.shape(level.arena).center - there.center) == Vec2{};
        };
        if (isOpen(level.rings[index].group) && std::ranges::any_of(imprint.rings, isDouble))
            replaced.rings.push_back(index);
    }
    return replaced;
}

/// The stamp follows the pointer until the release.
class PlaceStamp : public Gesture {
public:
    explicit PlaceStamp(ToolContext& context) : m_context(context) {}

    QString name() const override { return Tool::tr("Place Stamp"); }

    void update(const Pointer& pointer) override
    {
        Pack imprint = imprintAt(m_context, pointer);
        if (imprint == m_placed)
            return;
        m_placed = std::move(imprint);
        Document& document = m_context.document;
        document.rewind();
        Level objects = adoptLevel(document, m_placed, 0);
        removeObjects(document, replacedBy(m_context, objects));
        addObjects(document, std::move(objects), {});
        document.setSelection({});
    }

private:
    ToolContext& m_context;
    Pack m_placed;
};

std::unique_ptr<Gesture> pressStamp(ToolContext& context, const Pointer& /*pointer*/)
{
    return std::make_unique<PlaceStamp>(context);
}

Preview hoverStamp(const ToolContext& context, const Pointer& pointer)
{
    return {.ghost = std::make_shared<const Pack>(imprintAt(context, pointer))};
}

} // namespace

Tool stampTool()
{
    return {.id = "stamp",
            .label = Tool::tr("Stamp"),
            .shortcut = "Shift+S",
            .hint = Tool::tr("Click to place the stamp. X and Y flip it, Z turns it, and Esc puts "
                             "it down."),
            .press = pressStamp,
            .hover = hoverStamp,
            .options = {Option::Turns},
            .hasButton = false};
}

} // namespace ringbrick
