#include "editor/tools/tool.h"

#include "editor/document/curve_edits.h"
#include "editor/document/level_edits.h"
#include "editor/document/level_objects.h"
#include "editor/tools/copies.h"
#include "editor/tools/curve_handles.h"
#include "editor/tools/grid.h"
#include "editor/tools/patterns.h"
#include "editor/tools/picking.h"
#include "engine/geometry/tidy.h"
#include "engine/level/groups.h"
#include "engine/level/limits.h"

namespace ringbrick {

namespace {

/// With the blocks of the level's grid.
Curve chosenCurve(const ToolContext& context)
{
    const Lattice lattice(context.level());
    const Block model = context.shape().given(lattice.blockAt(0, 0));
    return {.count = context.curveCount,
            .spacing = context.curveSpacing.value_or(lattice.cell.x),
            .width = model.w,
            .height = model.h,
            .gap = lattice.gap,
            .laying = context.curveLaying()};
}

/// An arc bulges upwards, or else to the side that the arena has room on.
Curve curveBetween(const ToolContext& context, Vec2 from, Vec2 to)
{
    Curve curve = drawnBetween(chosenCurve(context), context.curveType, from, to);
    if (curve.type != CurveType::Arc)
        return curve;
    const auto rank = [&](Vec2 top) {
        return std::pair{!context.level().arena.contains(top, curve.height), top.y};
    };
    curve.points[1] =
        std::ranges::min({curve.points[1], tidied(from + to - curve.points[1])}, {}, rank);
    return curve;
}

/// Whether the one would lie on the other, block for block.
bool coincide(const Level& a, const Level& b)
{
    const Block& first = a.blocks.front();
    return std::ranges::any_of(b.blocks,
                               [&](const Block& block) {
                                   return length(block.center() - first.center()) <
                                          std::max(first.w, first.h);
                               }) &&
           length(boundsOfAll(a).center() - boundsOfAll(b).center()) < sliverOf(first);
}

class DrawCurve : public Drag {
public:
    DrawCurve(ToolContext& context, const Pointer& press)
        : Drag(context, press), m_start(Grid(context, press).snapped(press.position))
    {
    }

    QString name() const override { return Tool::tr("Add Curve"); }
    Preview preview() const override { return {.crosshairs = {m_start}}; }

    void finish() override
    {
        if (isDragging())
            return;
        const Selection under = objectAt(context(), press().position);
        const std::string name = under.isEmpty() ? "" : groupOf(context().level(), under.first());
        const bool isCurve = !name.empty() && context().level().groups.at(name).curve;
        context().document.setSelection(isCurve ? context().document.groups().membersOf(name)
                                                : Selection());
    }

private:
    void drag(const Pointer& pointer, Vec2 way) override
    {
        const Vec2 end =
            Grid(context(), pointer).dragged(m_start, press().position + way - m_start);
        if (end == m_start)
            return;
        Document& document = context().document;
        const Block model = context().shape().given({.w = 1, .h = 1, .kind = context().useKind()});
        addObjects(
            document,
            curveObjects(curveBetween(context(), m_start, end), model, context().level().arena),
            {});
        paintSelection(context());
        addCopies();
    }

    void addCopies() const
    {
        Document& document = context().document;
        const Selection drawn = document.selection();
        std::vector<Level> all = {copyOf(document, drawn)};
        for (const Isometry& copy : context().copies()) {
            Level image = all.front();
            transformAll(image, copy);
            if (std::ranges::any_of(all,
                                    [&](const Level& other) { return coincide(image, other); }))
                continue;
            addObjects(document, image, {});
            all.push_back(std::move(image));
        }
        document.setSelection(drawn);
    }

    Vec2 m_start;
};

bool extendsCurve(const ToolContext& context, const Pointer& pointer)
{
    const Curve* curve = selectedCurve(context.document);
    return pointer.modifiers.testFlag(Qt::ShiftModifier) && curve &&
           curve->type == CurveType::Bezier && curve->points.size() + 3 <= limits::pointsInCurve;
}

std::unique_ptr<Gesture> pressCurve(ToolContext& context, const Pointer& pointer)
{
    return extendsCurve(context, pointer) ? extendBezier(context, pointer)
                                          : std::make_unique<DrawCurve>(context, pointer);
}

Preview hoverCurve(const ToolContext& context, const Pointer& pointer)
{
    return crosshairsAt(context, Grid(context, pointer).snapped(pointer.position));
}

} // namespace

Tool curveTool()
{
    return {"curve",
            Tool::tr("Curve"),
            "U",
            Tool::tr("Drag from end to end, or from a centre outwards; then drag the handles. "
                     "Shift+click extends a Bézier curve."),
            pressCurve,
            hoverCurve,
            Handles::OfCurve,
            {Option::Curve, Option::Shape, Option::Pattern}};
}

} // namespace ringbrick
