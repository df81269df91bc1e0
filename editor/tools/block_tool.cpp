#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/painting.h"

namespace ringbrick {
namespace {

constexpr double longestRow = 2'000;

/// A straight row or column from `from` towards `to`, so that an unsteady hand does no harm.
std::vector<Block> rowOfBlocks(const ToolContext& context, const Pointer& from, Vec2 to)
{
    const Grid grid(context, from);
    const Vec2 corner = grid.cornerFor(from.position);
    const Vec2 way = to - from.position;
    const auto axis = std::abs(way.x) >= std::abs(way.y) ? &Vec2::x : &Vec2::y;
    const double cells =
        std::clamp(std::floor((to - corner).*axis / grid.cell().*axis), -longestRow, longestRow);
    std::vector<Block> row;
    for (int count = 0; count <= std::abs(cells); ++count) {
        Vec2 place;
        place.*axis = std::copysign(count, cells);
        Block block = grid.blockAt(corner, place, context.kind().name);
        if (isInArena(context.level(), block))
            row.push_back(std::move(block));
    }
    return row;
}

class PlaceRow : public Gesture {
public:
    PlaceRow(ToolContext& context, const Pointer& press) : m_context(context), m_press(press) {}

    QString name() const override { return Tool::tr("Place Blocks"); }

    void update(const Pointer& pointer) override
    {
        std::vector<Block> row = rowOfBlocks(
            m_context, m_press, isDrag(m_press, pointer) ? pointer.position : m_press.position);
        if (row == m_row)
            return;
        m_row = std::move(row);
        m_context.document.rewind();
        placeBlocks(m_context, m_row);
    }

private:
    ToolContext& m_context;
    Pointer m_press;
    std::vector<Block> m_row;
};

std::unique_ptr<Gesture> press(ToolContext& context, const Pointer& pointer)
{
    context.document.setSelection({});
    return std::make_unique<PlaceRow>(context, pointer);
}

Preview hover(const ToolContext& context, const Pointer& pointer)
{
    return {.blocks = rowOfBlocks(context, pointer, pointer.position)};
}

} // namespace

Tool blockTool()
{
    return {"block",
            Tool::tr("Block"),
            "R",
            Tool::tr("Click to place a block, drag for a row or column. Ctrl switches snapping."),
            press,
            hover};
}

} // namespace ringbrick
