#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/painting.h"
#include "editor/tools/patterns.h"
#include "editor/tools/picking.h"

// The brush, the eraser and the drop brush: one freehand stroke with three inks.

namespace ringbrick {
namespace {

Vec2 startOf(const ToolContext& context, const Pointer& press)
{
    return press.modifiers.testFlag(Qt::ShiftModifier) ? context.strokeEnd.value_or(press.position)
                                                       : press.position;
}

/// A brush stroke that starts on a ring stays with rings, so that a slip leaves no stray blocks.
bool keepsToRings(const ToolContext& context, Vec2 start, Ink ink)
{
    return ink == Ink::Kind && !objectAt(context, start).rings.empty();
}

PaintTargets marksAlong(const ToolContext& context, const Grid& grid, Vec2 from, Vec2 to, Ink ink,
                        bool ringsOnly)
{
    PaintTargets targets{bricksAlong(context, from, to)};
    if (ringsOnly) {
        std::erase_if(targets.bricks, [](BrickRef brick) { return brick.isBlock(); });
    } else if (ink == Ink::Kind) {
        targets.blocks = grid.cellsAlong(from, to);
        std::erase_if(targets.blocks, [&](const Block& cell) { return !isFree(context, cell); });
    }
    return ink == Ink::Kind ? withPatternOfGrid(context, std::move(targets)) : targets;
}

class Stroke : public Gesture {
public:
    Stroke(ToolContext& context, const Pointer& press, Ink ink)
        : m_context(context), m_grid(context, press), m_ink(ink), m_last(startOf(context, press)),
          m_ringsOnly(keepsToRings(context, m_last, ink))
    {
    }

    QString name() const override
    {
        if (m_ink == Ink::Kind)
            return Tool::tr("Paint");
        return m_ink == Ink::Erase ? Tool::tr("Erase") : Tool::tr("Paint Drops");
    }

    void update(const Pointer& pointer) override
    {
        const Vec2 from = std::exchange(m_last, pointer.position);
        paint(m_context, marksAlong(m_context, m_grid, from, m_last, m_ink, m_ringsOnly), m_ink);
    }

    void finish() override { m_context.strokeEnd = m_last; }

private:
    ToolContext& m_context;
    Grid m_grid;
    Ink m_ink;
    Vec2 m_last;
    bool m_ringsOnly;
};

template <Ink ink>
std::unique_ptr<Gesture> pressStroke(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<Stroke>(context, pointer, ink);
}

template <Ink ink>
Preview hoverStroke(const ToolContext& context, const Pointer& pointer)
{
    const Vec2 start = startOf(context, pointer);
    return paintPreview(context,
                        marksAlong(context, Grid(context, pointer), start, pointer.position, ink,
                                   keepsToRings(context, start, ink)),
                        ink);
}

} // namespace

Tool brushTool()
{
    return {"brush",
            Tool::tr("Brush"),
            "B",
            Tool::tr("Paint slots, blocks and free cells. Shift+click draws a line; a right click "
                     "picks up a kind."),
            pressStroke<Ink::Kind>,
            hoverStroke<Ink::Kind>,
            Handles::None,
            {Option::Shape, Option::Pattern, Option::Cells, Option::Gap}};
}

Tool eraserTool()
{
    return {"eraser",
            Tool::tr("Eraser"),
            "E",
            Tool::tr("Remove blocks and empty ring slots. Shift+click erases a line."),
            pressStroke<Ink::Erase>,
            hoverStroke<Ink::Erase>};
}

Tool dropTool()
{
    return {"drop",
            Tool::tr("Drop"),
            "D",
            Tool::tr("Give bricks the chosen item. A right click picks up a brick's."),
            pressStroke<Ink::Drop>,
            hoverStroke<Ink::Drop>,
            Handles::None,
            {Option::Drop}};
}

} // namespace ringbrick
