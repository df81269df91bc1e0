#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/painting.h"
#include "editor/tools/picking.h"

namespace ringbrick {
namespace {

class FillCells : public StretchGesture {
public:
    FillCells(ToolContext& context, const Pointer& press)
        : StretchGesture(context), m_grid(context, press), m_start(press.position),
          m_sweep(context.level().arena.center(), m_start)
    {
    }

    QString name() const override { return Tool::tr("Fill Area"); }

private:
    PaintTargets targetsTo(const Pointer& pointer) override
    {
        return {.blocks = m_grid.cellsBetween(m_start, pointer.position,
                                              m_sweep.follow(pointer.position))};
    }

    Grid m_grid;
    Vec2 m_start;
    Sweep m_sweep;
};

/// Takes in every ring about the same centre that the drag reaches.
class FillArc : public StretchGesture {
public:
    FillArc(ToolContext& context, Vec2 start, Vec2 center)
        : StretchGesture(context), m_start(start), m_center(center), m_sweep(center, start)
    {
    }

    QString name() const override { return Tool::tr("Fill Arc"); }

private:
    PaintTargets targetsTo(const Pointer& pointer) override
    {
        const double sweep = m_sweep.follow(pointer.position);
        const auto [nearest, farthest] =
            std::minmax({length(m_start - m_center), length(pointer.position - m_center)});
        PaintTargets targets;
        for (const int index : context().rings()) {
            const RingShape ring = context().ringShape(index);
            if (ring.center != m_center || ring.outer < nearest || ring.inner > farthest ||
                context().isLocked({index, 0}))
                continue;
            for (const int slot :
                 slotsSwept(ring.count,
                            angleOf(m_start - m_center) - ring.rotationAt(context().time), sweep))
                targets.bricks.push_back({index, slot});
        }
        return targets;
    }

    Vec2 m_start;
    Vec2 m_center;
    Sweep m_sweep;
};

std::unique_ptr<Gesture> pressArea(ToolContext& context, const Pointer& pointer)
{
    const Selection under = objectAt(context, pointer.position);
    if (under.rings.empty())
        return std::make_unique<FillCells>(context, pointer);
    return std::make_unique<FillArc>(context, pointer.position,
                                     context.ringShape(under.rings[0]).center);
}

Preview hoverArea(const ToolContext& context, const Pointer& pointer)
{
    return paintPreview(context, targetsAt(context, pointer), Ink::Kind);
}

} // namespace

Tool areaTool()
{
    return {"area",
            Tool::tr("Area"),
            "P",
            Tool::tr("Drag a filled rectangle of blocks, or from a ring an arc of slots."),
            pressArea,
            hoverArea,
            Handles::None,
            {Option::Shape, Option::Pattern, Option::Cells, Option::Gap}};
}

} // namespace ringbrick
