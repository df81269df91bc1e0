#include "editor/tools/painting.h"

#include "editor/document/level_edits.h"
#include "editor/tools/copies.h"
#include "editor/tools/grid.h"
#include "editor/tools/picking.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

void changeSlots(const ToolContext& context, const std::vector<BrickRef>& bricks,
                 const std::function<void(std::optional<SlotBrick>&)>& change)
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
                change(brick);
                ring.setBrick(slot, std::move(brick));
            }
        });
    }
}

void paintKind(const ToolContext& context, const PaintTargets& targets, std::set<int> recolored)
{
    const std::string kind = context.useKind();
    const std::vector<Block>& existing = context.level().blocks;
    std::set<int> covered;
    std::vector<Block> added;
    for (const Block& block : targets.blocks) {
        std::vector<int> near = context.blocksNear(block.box().bounds());
        // A block on the very same spot keeps its place in the file, its drop and its properties.
        const auto twin = std::ranges::find_if(near, [&](int index) {
            return sameShape(block, existing[index]) &&
                   context.shown().placementOf({index}) == Placement() &&
                   !context.isLocked({index});
        });
        if (twin != near.end()) {
            recolored.insert(*twin);
            continue;
        }
        std::erase_if(near, [&](int index) {
            return !overlaps(block.box(), context.shown().box(index),
                             std::min(sliverOf(block), sliverOf(existing[index])));
        });
        if (std::ranges::any_of(near, [&](int index) { return context.isLocked({index}); }))
            continue;
        covered.insert(near.begin(), near.end());
        added.push_back(block);
        added.back().kind = kind;
    }
    changeSlots(context, targets.bricks, [&](std::optional<SlotBrick>& brick) {
        brick = brick.value_or(SlotBrick());
        brick->kind = kind;
    });
    changeBlocks(context.document, {recolored.begin(), recolored.end()},
                 [&](Block& block) { block.kind = kind; });

    addBlocks(context.document, std::move(added));
    removeObjects(context.document, {.blocks = {covered.begin(), covered.end()}});
}

} // namespace

void paint(const ToolContext& context, const PaintTargets& targets, Ink ink)
{
    if (targets == PaintTargets())
        return;
    const PaintTargets all = withCopies(context, targets, ink);
    std::set<int> blocks;
    for (const BrickRef brick : all.bricks) {
        if (brick.isBlock())
            blocks.insert(brick.index);
    }
    if (ink == Ink::Kind) {
        paintKind(context, all, std::move(blocks));
    } else if (ink == Ink::Drop) {
        changeSlots(context, all.bricks, [&](std::optional<SlotBrick>& brick) {
            if (brick)
                brick->drop = context.drop;
        });
        changeBlocks(context.document, {blocks.begin(), blocks.end()},
                     [&](Block& block) { block.drop = context.drop; });
    } else {
        changeSlots(context, all.bricks, [](std::optional<SlotBrick>& brick) { brick.reset(); });
        removeObjects(context.document, {.blocks = {blocks.begin(), blocks.end()}});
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
    return objectsIn(context, core).isEmpty();
}

void StretchGesture::update(const Pointer& pointer)
{
    PaintTargets targets = targetsTo(pointer);
    if (targets == m_painted)
        return;
    m_painted = std::move(targets);
    m_context.document.rewind();
    paint(m_context, m_painted, Ink::Kind);
}

} // namespace ringbrick
