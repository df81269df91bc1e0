#include "editor/tools/painting.h"

#include "editor/document/level_edits.h"
#include "editor/tools/copies.h"
#include "editor/tools/footprint.h"
#include "editor/tools/grid.h"
#include "editor/tools/patterns.h"
#include "editor/tools/picking.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

void changeSlots(const ToolContext& context, const std::vector<BrickRef>& bricks,
                 const std::function<void(BrickRef, std::optional<SlotBrick>&)>& change)
{
    std::map<int, std::vector<int>> slotsByRing;
    for (const BrickRef brick : bricks) {
        if (!brick.isBlock())
            slotsByRing[brick.index].push_back(brick.slot);
    }
    for (const auto& entry : slotsByRing) {
        changeRings(context.document, {entry.first}, [&](Ring& ring) {
            for (const int slot : entry.second) {
                std::optional<SlotBrick> brick = ring.brickAt(slot);
                change({entry.first, slot}, brick);
                ring.setBrick(slot, std::move(brick));
            }
        });
    }
}

std::vector<int> blocksAmong(const std::vector<BrickRef>& bricks)
{
    std::set<int> blocks;
    for (const BrickRef brick : bricks) {
        if (brick.isBlock())
            blocks.insert(brick.index);
    }
    return {blocks.begin(), blocks.end()};
}

void paintKind(const ToolContext& context, PaintTargets targets)
{
    const std::string chosen = context.useKind();
    const std::vector<Block>& existing = context.level().blocks;
    std::set<int> covered;
    std::vector<Block> added;
    for (Block& block : targets.blocks) {
        const Footprint footprint(block);
        std::vector<int> near = context.blocksNear(footprint.box.bounds());
        // A block on the very same spot keeps its place in the file, its drop and its properties.
        const auto twin = std::ranges::find_if(near, [&](int index) {
            return sameShape(block, existing[index]) &&
                   context.shown().placementOf({index}) == Placement() &&
                   !context.isLocked({index});
        });
        if (twin != near.end()) {
            targets.bricks.push_back({*twin});
            targets.kinds[{*twin}] = block.kind;
            continue;
        }
        std::erase_if(near, [&](int index) {
            return !footprint.overlaps({context.shown(), index},
                                       sliverBetween(block, existing[index]));
        });
        if (std::ranges::any_of(near, [&](int index) { return context.isLocked({index}); }))
            continue;
        covered.insert(near.begin(), near.end());
        added.push_back(std::move(block));
    }

    const auto kindOf = [&](BrickRef brick) -> const std::string& {
        const auto own = targets.kinds.find(brick);
        return own == targets.kinds.end() ? chosen : own->second;
    };
    changeSlots(context, targets.bricks, [&](BrickRef slot, std::optional<SlotBrick>& brick) {
        brick = brick.value_or(SlotBrick());
        brick->kind = kindOf(slot);
    });
    const std::vector<int> recolored = blocksAmong(targets.bricks);
    changeBlocks(context.document, recolored, [&, next = recolored.begin()](Block& block) mutable {
        block.kind = kindOf({*next++});
    });
    addBlocks(context.document, std::move(added));
    removeObjects(context.document, {.blocks = {covered.begin(), covered.end()}});
}

} // namespace

void paint(const ToolContext& context, const PaintTargets& targets, Ink ink)
{
    if (targets != PaintTargets())
        paintOnly(context, withCopies(context, targets, ink), ink);
}

void paintOnly(const ToolContext& context, PaintTargets targets, Ink ink)
{
    if (ink == Ink::Kind) {
        paintKind(context, std::move(targets));
    } else if (ink == Ink::Drop) {
        changeSlots(context, targets.bricks, [&](BrickRef, std::optional<SlotBrick>& brick) {
            if (brick)
                brick->drop = context.drop;
        });
        changeBlocks(context.document, blocksAmong(targets.bricks),
                     [&](Block& block) { block.drop = context.drop; });
    } else {
        changeSlots(context, targets.bricks,
                    [](BrickRef, std::optional<SlotBrick>& brick) { brick.reset(); });
        removeObjects(context.document, {.blocks = blocksAmong(targets.bricks)});
    }
}

Preview paintPreview(const ToolContext& context, const PaintTargets& targets, Ink ink)
{
    return {withCopies(context, targets, ink), ink};
}

PaintTargets targetsAt(const ToolContext& context, const Pointer& pointer)
{
    if (const auto brick = brickAt(context, pointer.position))
        return {.bricks = {*brick}};
    std::vector<Block> cells =
        Grid(context, pointer).cellsAlong(pointer.position, pointer.position);
    std::erase_if(cells, [&](const Block& cell) { return !isFree(context, cell); });
    return {.blocks = cells};
}

bool isFree(const ToolContext& context, const Block& cell)
{
    Box core = cell.box();
    core.half = core.half - Vec2{1, 1} * sliverOf(cell);
    const Footprint footprint(cell);
    const auto liesOnIt = [&](int index) {
        const Footprint other(context.shown(), index);
        return footprint.isBox() && other.isBox()
                   ? other.overlaps(core)
                   : footprint.overlaps(other, sliverBetween(cell, other.block));
    };
    return std::ranges::none_of(context.blocksNear(footprint.box.bounds()), liesOnIt) &&
           objectsIn(context, core).rings.empty();
}

void StretchGesture::update(const Pointer& pointer)
{
    PaintTargets targets = targetsTo(pointer);
    if (targets == m_painted)
        return;
    m_painted = std::move(targets);
    m_context.document.rewind();
    paint(m_context, withPattern(m_context, m_painted), Ink::Kind);
}

} // namespace ringbrick
