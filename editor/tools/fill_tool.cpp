#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/like_blocks.h"
#include "editor/tools/painting.h"
#include "editor/tools/picking.h"
#include "engine/game/paddle.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

/// The run of slots round `start` that hold the same kind, or are empty alike.
PaintTargets likeSlots(const Ring& ring, BrickRef start)
{
    const auto kindAt = [&](int slot) { return ring.brickAt(slot).value_or(SlotBrick()).kind; };
    PaintTargets targets{{start}};
    for (const int step : {1, ring.count - 1}) {
        for (int slot = (start.slot + step) % ring.count;
             std::ssize(targets.bricks) < ring.count && kindAt(slot) == kindAt(start.slot);
             slot = (slot + step) % ring.count)
            targets.bricks.push_back({start.index, slot});
    }
    return targets;
}

/// The free cells that can be reached from `start`, short of where the ball is served.
PaintTargets freeCells(const ToolContext& context, const Grid& grid, const Block& start)
{
    const Level& level = context.level();
    const Vec2 serve = Paddle(level).servePoint();
    const double lane = (level.arena.isRound() ? length(serve) : serve.y) - level.ballRadius();
    const auto isInLane = [&](const Block& cell) {
        return std::ranges::any_of(cell.box().corners(), [&](Vec2 corner) {
            return (level.arena.isRound() ? length(corner) : corner.y) > lane;
        });
    };
    PaintTargets targets{.blocks = {start}};
    std::set<std::pair<double, double>> seen = {{start.x, start.y}};
    for (std::size_t next = 0;
         next < targets.blocks.size() && targets.blocks.size() <= limits::bricksInLevel; ++next) {
        for (Block& cell : grid.cellsBeside(targets.blocks[next])) {
            if (seen.insert({cell.x, cell.y}).second && !isInLane(cell) && isFree(context, cell))
                targets.blocks.push_back(std::move(cell));
        }
    }
    std::ranges::sort(targets.blocks, {},
                      [](const Block& block) { return std::pair{block.y, block.x}; });
    return targets;
}

PaintTargets flooded(const ToolContext& context, const Pointer& pointer)
{
    const PaintTargets start = targetsAt(context, pointer);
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
        : StretchGesture(context), m_targets(flooded(context, press))
    {
    }

    QString name() const override { return Tool::tr("Flood Fill"); }

private:
    PaintTargets targetsTo(const Pointer& /*pointer*/) override { return m_targets; }

    PaintTargets m_targets;
};

std::unique_ptr<Gesture> pressFill(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<Flood>(context, pointer);
}

Preview hoverFill(const ToolContext& context, const Pointer& pointer)
{
    return paintPreview(context, targetsAt(context, pointer), Ink::Kind);
}

} // namespace

Tool fillTool()
{
    return {"fill",
            Tool::tr("Fill"),
            "F",
            Tool::tr("Click to fill joined bricks of one kind, a run of slots, or an empty space."),
            pressFill,
            hoverFill,
            Handles::None,
            {Option::Shape, Option::Pattern, Option::Cells, Option::Gap}};
}

} // namespace ringbrick
