#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/painting.h"
#include "editor/tools/picking.h"
#include "engine/game/paddle.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

/// The run of slots round `start` that hold the same kind, or are empty alike.
Marks likeSlots(const Ring& ring, BrickRef start)
{
    const auto kindAt = [&](int slot) { return ring.brickAt(slot).value_or(SlotBrick()).kind; };
    Marks marks{{start}};
    for (const int step : {1, ring.count - 1}) {
        for (int slot = (start.slot + step) % ring.count;
             std::ssize(marks.bricks) < ring.count && kindAt(slot) == kindAt(start.slot);
             slot = (slot + step) % ring.count)
            marks.bricks.push_back({start.index, slot});
    }
    return marks;
}

/// Blocks of the same kind that are joined side to side, across a thin gap too, but not by corners.
Marks likeBlocks(const ToolContext& context, int start)
{
    const std::vector<Block>& blocks = context.level().blocks;
    Marks marks{{{start}}};
    std::vector<bool> taken(blocks.size());
    taken[start] = true;
    for (std::size_t next = 0; next < marks.bricks.size(); ++next) {
        const Box box = blocks[marks.bricks[next].index].box();
        const double gap = std::min(box.half.x, box.half.y) * 0.6;
        const Box wider{box.center, box.half + Vec2{gap, -gap / 2}, box.axis};
        const Box taller{box.center, box.half + Vec2{-gap / 2, gap}, box.axis};
        for (const int index : context.document.blocksNear(box.bounds().grown(2 * gap))) {
            const Block& other = blocks[index];
            if (!taken[index] && other.kind == blocks[start].kind &&
                (overlaps(wider, other.box()) || overlaps(taller, other.box()))) {
                taken[index] = true;
                marks.bricks.push_back({index});
            }
        }
    }
    return marks;
}

/// The free cells that can be reached from `start`, short of where the ball is served.
Marks freeCells(const ToolContext& context, const Grid& grid, const Block& start)
{
    const Level& level = context.level();
    const Vec2 serve = Paddle(level).servePoint();
    const double lane = (level.arena.isRound() ? length(serve) : serve.y) - level.ballRadius();
    const auto isInLane = [&](const Block& cell) {
        return std::ranges::any_of(cell.box().corners(), [&](Vec2 corner) {
            return (level.arena.isRound() ? length(corner) : corner.y) > lane;
        });
    };
    Marks marks{.blocks = {start}};
    std::set<std::pair<double, double>> seen = {{start.x, start.y}};
    for (std::size_t next = 0;
         next < marks.blocks.size() && marks.blocks.size() <= limits::bricksInLevel; ++next) {
        for (Block& cell : grid.cellsBeside(marks.blocks[next])) {
            if (seen.insert({cell.x, cell.y}).second && !isInLane(cell) && isFree(context, cell))
                marks.blocks.push_back(std::move(cell));
        }
    }
    std::ranges::sort(marks.blocks, {},
                      [](const Block& block) { return std::pair{block.y, block.x}; });
    return marks;
}

Marks flooded(const ToolContext& context, const Pointer& pointer)
{
    const Marks start = marksAt(context, pointer);
    if (!start.blocks.empty())
        return freeCells(context, Grid(context, pointer), start.blocks[0]);
    if (start.bricks.empty())
        return {};
    const BrickRef brick = start.bricks[0];
    return brick.isBlock() ? likeBlocks(context, brick.index)
                           : likeSlots(context.level().rings[brick.index], brick);
}

class Flood : public StretchGesture {
public:
    Flood(ToolContext& context, const Pointer& press)
        : StretchGesture(context), m_marks(flooded(context, press))
    {
    }

    QString name() const override { return Tool::tr("Flood Fill"); }

private:
    Marks marksTo(const Pointer& /*pointer*/) override { return m_marks; }

    Marks m_marks;
};

std::unique_ptr<Gesture> pressFill(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<Flood>(context, pointer);
}

Preview hoverFill(const ToolContext& context, const Pointer& pointer)
{
    return paintPreview(context, marksAt(context, pointer), Ink::Kind);
}

} // namespace

Tool fillTool()
{
    return {"fill",
            Tool::tr("Fill"),
            "F",
            Tool::tr("Click to fill joined bricks of one kind, a run of slots, or an empty space."),
            pressFill,
            hoverFill};
}

} // namespace ringbrick
