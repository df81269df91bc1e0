#include "editor/tools/painting.h"

#include "editor/document/level_edits.h"

namespace ringbrick {
namespace {

std::vector<int> blocksAmong(const std::vector<BrickRef>& bricks)
{
    std::set<int> indices;
    for (const BrickRef brick : bricks) {
        if (brick.isBlock())
            indices.insert(brick.index);
    }
    return {indices.begin(), indices.end()};
}

void changeSlots(const ToolContext& context, const std::vector<BrickRef>& bricks,
                 const std::function<void(Ring&, int)>& change)
{
    std::map<int, std::vector<int>> slotsByRing;
    for (const BrickRef brick : bricks) {
        if (!brick.isBlock())
            slotsByRing[brick.index].push_back(brick.slot);
    }
    for (const auto& entry : slotsByRing) {
        changeRings(context.document, {entry.first}, [&](Ring& ring) {
            for (const int slot : entry.second)
                change(ring, slot);
        });
    }
}

bool sameShape(const Block& a, const Block& b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h && a.angle == b.angle;
}

} // namespace

bool isInArena(const Level& level, const Block& block)
{
    return level.arena.contains(block.center());
}

void placeBlocks(const ToolContext& context, std::vector<Block> blocks)
{
    Bounds area;
    for (const Block& block : blocks)
        area = area.united(block.box().bounds());

    Selection covered;
    std::vector<int> recolored;
    const std::vector<Block>& existing = context.level().blocks;
    for (int index = 0; index < std::ssize(existing); ++index) {
        const Box old = existing[index].box();
        if (!old.bounds().touches(area))
            continue;
        // A block on the very same spot keeps its place in the file, its drop and its properties.
        const auto twin = std::ranges::find_if(
            blocks, [&](const Block& block) { return sameShape(block, existing[index]); });
        const auto landsOnIt = [&](const Block& block) {
            return overlaps(block.box(), old, std::min(block.w, block.h) / 4);
        };
        if (twin != blocks.end()) {
            recolored.push_back(index);
            blocks.erase(twin);
        } else if (std::ranges::any_of(blocks, landsOnIt)) {
            covered.blocks.push_back(index);
        }
    }
    changeBlocks(context.document, recolored,
                 [&](Block& block) { block.kind = context.kind().name; });
    removeObjects(context.document, covered);
    for (Block& block : blocks)
        block.kind = context.useKind();
    addBlocks(context.document, std::move(blocks));
}

void paintBricks(const ToolContext& context, const std::vector<BrickRef>& bricks)
{
    const std::string& kind = context.kind().name;
    changeBlocks(context.document, blocksAmong(bricks), [&](Block& block) { block.kind = kind; });
    changeSlots(context, bricks, [&](Ring& ring, int slot) {
        ring.setBrick(slot, SlotBrick{kind, ring.brickAt(slot).value_or(SlotBrick()).drop});
    });
}

void eraseBricks(const ToolContext& context, const std::vector<BrickRef>& bricks)
{
    changeSlots(context, bricks, [](Ring& ring, int slot) { ring.setBrick(slot, std::nullopt); });
    removeObjects(context.document, {.blocks = blocksAmong(bricks)});
}

} // namespace ringbrick
