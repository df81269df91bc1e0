#include "editor/tools/tool.h"

#include "editor/document/conform.h"
#include "editor/document/level_edits.h"
#include "editor/tools/grid.h"
#include "editor/tools/selecting.h"

namespace ringbrick {
namespace {

class Move : public Grab {
public:
    using Grab::Grab;

    QString name() const override { return Tool::tr("Move"); }

private:
    /// The point of the grabbed object that snaps.
    Vec2 anchor() const
    {
        const Level& level = context().level();
        if (!grabbed().isBlock())
            return level.rings[grabbed().index].shape(level.arena).center;
        const Block& block = level.blocks[grabbed().index];
        return context().polar ? block.center() : Vec2{block.x, block.y};
    }

    void drag(const Pointer& pointer, Vec2 way) override
    {
        const Vec2 target =
            Grid(context(), pointer).snapped(anchor() + context().offsetFor(grabbed(), way));
        moveObjects(context().document, context().document.selection(), tidied(target - anchor()));
    }
};

std::unique_ptr<Gesture> pressSelect(ToolContext& context, const Pointer& pointer)
{
    return grabs(context, pointer) ? std::make_unique<Move>(context, pointer)
                                   : selectByFrame(context, pointer);
}

} // namespace

Tool selectTool()
{
    return {
        "select",
        Tool::tr("Select"),
        "S",
        Tool::tr(
            "Click or drag a frame to select; Shift adds. Drag to move, or a handle to resize."),
        pressSelect,
        hoverToSelect,
        Handles::All};
}

} // namespace ringbrick
