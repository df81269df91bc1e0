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
    Vec2 anchor(const Grid& grid) const
    {
        const Level& level = context().level();
        if (!grabbed().isBlock())
            return level.rings[grabbed().index].shape(level.arena).center;
        const Block& block = level.blocks[grabbed().index];
        const Vec2 center = tidied(block.center());
        if (context().polar || block.shape != BlockShape::Box ||
            length(grid.onLines(center) - center) < 1e-6 * block.w)
            return center;
        return {block.x - grid.gap() / 2, block.y - grid.gap() / 2};
    }

    void drag(const Pointer& pointer, Vec2 way) override
    {
        const Grid grid(context(), pointer);
        const Vec2 start = anchor(grid);
        const Vec2 target = grid.dragged(start, context().offsetFor(grabbed(), way));
        moveObjects(context().document, context().document.selection(), tidied(target - start));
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
    return {"select",
            Tool::tr("Select"),
            "S",
            Tool::tr("Click or drag a frame to select; Shift adds, and another click reaches what "
                     "lies under. Drag to move."),
            pressSelect,
            hoverToSelect,
            Handles::All,
            {Option::Pattern, Option::Selection}};
}

} // namespace ringbrick
