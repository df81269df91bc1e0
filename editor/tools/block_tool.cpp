#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/painting.h"

namespace ringbrick {
namespace {

/// Keeps to the first cell's row or column, or its circle or spoke, so that an unsteady hand does
/// no harm.
class PlaceRow : public StretchGesture {
public:
    PlaceRow(ToolContext& context, const Pointer& press)
        : StretchGesture(context), m_grid(context, press), m_press(press),
          m_center(context.level().arena.center()), m_sweep(m_center, press.position)
    {
    }

    QString name() const override { return Tool::tr("Place Blocks"); }

private:
    PaintTargets targetsTo(const Pointer& pointer) override
    {
        const Vec2 from = m_press.position;
        const Vec2 to = isDrag(m_press, pointer) ? pointer.position : from;
        const double sweep = m_sweep.follow(to);
        if (m_grid.isPolar()) {
            const double radius = length(from - m_center);
            const bool round = std::abs(sweep) * radiansPerDegree * radius >=
                               std::abs(length(to - m_center) - radius);
            return {.blocks = round ? m_grid.cellsBetween(from, from, sweep)
                                    : m_grid.cellsBetween(from, to, 0)};
        }
        const bool across = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
        return {.blocks =
                    m_grid.cellsBetween(from, across ? Vec2{to.x, from.y} : Vec2{from.x, to.y}, 0)};
    }

    Grid m_grid;
    Pointer m_press;
    Vec2 m_center;
    Sweep m_sweep;
};

std::unique_ptr<Gesture> pressBlock(ToolContext& context, const Pointer& pointer)
{
    context.document.setSelection({});
    return std::make_unique<PlaceRow>(context, pointer);
}

Preview hoverBlock(const ToolContext& context, const Pointer& pointer)
{
    return paintPreview(
        context, {.blocks = Grid(context, pointer).cellsAlong(pointer.position, pointer.position)},
        Ink::Kind);
}

} // namespace

Tool blockTool()
{
    return {"block",
            Tool::tr("Block"),
            "R",
            Tool::tr("Click to place a block, drag for a row or column. Ctrl switches snapping."),
            pressBlock,
            hoverBlock,
            Handles::None,
            {Option::Shape, Option::Pattern, Option::Cells, Option::Gap}};
}

} // namespace ringbrick
