#include "editor/tools/tool.h"

#include "editor/document/group_edits.h"
#include "editor/document/motion_edits.h"
#include "editor/tools/grid.h"
#include "editor/tools/mirrored_motion.h"
#include "editor/tools/motion_handles.h"
#include "editor/tools/picking.h"
#include "editor/tools/selecting.h"

namespace ringbrick {

namespace {

/// An unsteady hand still makes a level or an upright path.
Vec2 straightened(Vec2 way)
{
    constexpr double slope = 1.0 / 8;
    return {std::abs(way.x) < std::abs(way.y) * slope ? 0 : way.x,
            std::abs(way.y) < std::abs(way.x) * slope ? 0 : way.y};
}

class DrawPath : public Grab {
public:
    using Grab::Grab;

    QString name() const override { return Tool::tr("Draw Path"); }

private:
    void drag(const Pointer& pointer, Vec2 way) override
    {
        const Grid grid(context(), pointer);
        const Vec2 drawn = context().offsetFor(grabbed(), way);
        const Vec2 offset = grid.stepped(grid.snaps() ? straightened(drawn) : drawn);
        if (offset == Vec2{})
            return;
        giveSlide(context().document, offset);
        mirrorMotion(context());
    }
};

bool appendsPoint(const ToolContext& context, const Pointer& pointer)
{
    const Motion* motion = selectedMotion(context.document);
    return pointer.modifiers.testFlag(Qt::ShiftModifier) && motion &&
           motion->type == MotionType::Path && !context.document.selection().isEmpty() &&
           !brickAt(context, pointer.position);
}

std::unique_ptr<Gesture> pressMotion(ToolContext& context, const Pointer& pointer)
{
    if (appendsPoint(context, pointer))
        return appendPathPoint(context, pointer);
    return grabs(context, pointer) ? std::make_unique<DrawPath>(context, pointer)
                                   : selectByFrame(context, pointer);
}

Preview hoverMotion(const ToolContext& context, const Pointer& pointer)
{
    return appendsPoint(context, pointer) ? Preview{.crosshairs = {pointer.position}}
                                          : hoverToSelect(context, pointer);
}

} // namespace

Tool motionTool()
{
    return {"motion",
            Tool::tr("Motion"),
            "W",
            Tool::tr("Drag bricks to where they should slide; Shift+click adds a point."),
            pressMotion,
            hoverMotion,
            Handles::OfMotion,
            {Option::Motions}};
}

} // namespace ringbrick
