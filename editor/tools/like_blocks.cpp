#include "editor/tools/like_blocks.h"

#include "engine/level/lattice.h"

namespace ringbrick {
namespace {

/// A block that stands alone in the middle of a cell, as a peg does, has the whole cell.
Box roomOf(const ToolContext& context, int index)
{
    const Box box = context.shown().box(index);
    const Lattice lattice(context.level());
    const Vec2 place = lattice.indexOf(box.center);
    const Bounds cell = lattice.cellAt(place.x, place.y);
    const bool isCentred = length(cell.center() - box.center) < 1e-6 * lattice.cell.x;
    if (!isCentred || box.axis != Vec2{1, 0})
        return box;
    return {box.center,
            {std::max(box.half.x, lattice.cell.x / 2), std::max(box.half.y, lattice.cell.y / 2)}};
}

} // namespace

PaintTargets likeBlocks(const ToolContext& context, int start)
{
    const std::vector<Block>& blocks = context.level().blocks;
    PaintTargets targets{{{start}}};
    std::vector<bool> taken(blocks.size());
    taken[start] = true;
    for (std::size_t next = 0; next < targets.bricks.size(); ++next) {
        const Box box = roomOf(context, targets.bricks[next].index);
        const double inset = std::min(box.half.x, box.half.y) * 0.3;
        const double gap = 2 * inset + Lattice(context.level()).gap / 2;
        const Box wider{box.center, box.half + Vec2{gap, -inset}, box.axis};
        const Box taller{box.center, box.half + Vec2{-inset, gap}, box.axis};
        for (const int index : context.blocksNear(box.bounds().grown(2 * gap + length(box.half)))) {
            const Box other = roomOf(context, index);
            if (!taken[index] && blocks[index].kind == blocks[start].kind &&
                !context.isLocked({index}) && (overlaps(wider, other) || overlaps(taller, other))) {
                taken[index] = true;
                targets.bricks.push_back({index});
            }
        }
    }
    return targets;
}

} // namespace ringbrick
