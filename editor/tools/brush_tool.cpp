#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/painting.h"
#include "editor/tools/picking.h"

namespace ringbrick {
namespace {

constexpr double mostCellsPerMove = 2'000;

/// New blocks for the free grid cells on the way from `from` to `to`.
std::vector<Block> blocksAlong(const ToolContext& context, const Grid& grid, Vec2 origin, Vec2 from,
                               Vec2 to)
{
    const auto cellOf = [&](Vec2 point) {
        return Vec2{std::floor((point.x - origin.x) / grid.cell().x),
                    std::floor((point.y - origin.y) / grid.cell().y)};
    };
    const Vec2 first = cellOf(from);
    const Vec2 way = cellOf(to) - first;
    const int steps =
        static_cast<int>(std::min(std::max(std::abs(way.x), std::abs(way.y)), mostCellsPerMove));
    std::vector<Block> blocks;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 cell = first + way * step / std::max(steps, 1);
        Block block =
            grid.blockAt(origin, {std::round(cell.x), std::round(cell.y)}, context.kind().name);
        if (isInArena(context.level(), block))
            blocks.push_back(std::move(block));
    }
    const auto taken = [&](const Block& block) {
        const double sliver = std::min(block.w, block.h) / 4;
        return !objectsIn(context.level(), block.box().bounds().grown(-sliver)).isEmpty();
    };
    std::erase_if(blocks, taken);
    return blocks;
}

/// A stroke that starts on a ring stays with rings, so that a slip leaves no stray blocks.
class Stroke : public Gesture {
public:
    Stroke(ToolContext& context, const Pointer& press)
        : m_context(context), m_grid(context, press), m_origin(m_grid.cornerFor(press.position)),
          m_last(press.position), m_onRings(!objectAt(context, press.position).rings.empty())
    {
    }

    QString name() const override { return Tool::tr("Paint"); }

    void update(const Pointer& pointer) override
    {
        const Vec2 from = std::exchange(m_last, pointer.position);
        std::vector<BrickRef> bricks = bricksAlong(m_context, from, m_last);
        if (m_onRings)
            std::erase_if(bricks, [](BrickRef brick) { return brick.isBlock(); });
        paintBricks(m_context, bricks);
        if (!m_onRings)
            placeBlocks(m_context, blocksAlong(m_context, m_grid, m_origin, from, m_last));
    }

private:
    ToolContext& m_context;
    Grid m_grid;
    Vec2 m_origin;
    Vec2 m_last;
    bool m_onRings;
};

std::unique_ptr<Gesture> press(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<Stroke>(context, pointer);
}

Preview hover(const ToolContext& context, const Pointer& pointer)
{
    if (const auto brick = brickAt(context, pointer.position))
        return {.painted = {*brick}};
    const Grid grid(context, pointer);
    return {.blocks = blocksAlong(context, grid, grid.cornerFor(pointer.position), pointer.position,
                                  pointer.position)};
}

} // namespace

Tool brushTool()
{
    return {"brush", Tool::tr("Brush"),
            "B",     Tool::tr("Paint ring slots, blocks and free cells with the chosen kind."),
            press,   hover};
}

} // namespace ringbrick
