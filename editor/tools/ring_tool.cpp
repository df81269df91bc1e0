#include "editor/tools/ring_tool.h"

#include "editor/document/conform.h"
#include "editor/document/level_edits.h"
#include "editor/tools/copies.h"
#include "editor/tools/grid.h"
#include "editor/tools/patterns.h"
#include "editor/tools/picking.h"

namespace ringbrick {
namespace {

/// Pixels within which a new ring takes the arena's centre, or another ring's.
constexpr double magnetDistance = 16;

Vec2 centerFor(const ToolContext& context, const Pointer& pointer)
{
    const Grid grid(context, pointer);
    const Level& level = context.level();
    std::vector<Vec2> magnets = {level.arena.center()};
    for (const int index : context.rings())
        magnets.push_back(context.ringShape(index).center);
    const auto distanceTo = [&](Vec2 magnet) { return length(magnet - pointer.position); };
    const Vec2 nearest = std::ranges::min(magnets, {}, distanceTo);
    return grid.snaps() && distanceTo(nearest) <= magnetDistance * pointer.pixel
               ? nearest
               : grid.snapped(pointer.position);
}

class DragOutRing : public Drag {
public:
    DragOutRing(ToolContext& context, const Pointer& press)
        : Drag(context, press), m_center(centerFor(context, press))
    {
    }

    QString name() const override { return Tool::tr("Add Ring"); }
    Preview preview() const override { return {.crosshairs = {m_center}}; }

    void finish() override
    {
        if (isDragging())
            return;
        const Selection clicked = objectAt(context(), press().position);
        if (!clicked.rings.empty())
            context().document.setSelection(clicked);
        else if (context().level().arena.contains(m_center))
            addRing(tidied(context().level().arena.shorterSide() * 0.15));
    }

private:
    void drag(const Pointer& pointer, Vec2 /*way*/) override
    {
        const double outer =
            Grid(context(), pointer).snappedRadius(length(pointer.position - m_center));
        if (outer > 0)
            addRing(outer);
    }

    void addRing(double outer) const
    {
        const double thickness = context().level().arena.bounds().size().x * 3 / 80;
        const Ring ring{.inner = std::max(tidied(outer - thickness), 0.0),
                        .outer = outer,
                        .count = 12,
                        .kind = context().useKind(),
                        .center = m_center,
                        .spin = 15,
                        .gap = 2};
        std::vector<Ring> rings = {ring};
        for (const Isometry& copy : context().copies()) {
            Ring image = copy.of(ring, context().level().arena);
            if (std::ranges::find(rings, image.center, &Ring::center) == rings.end())
                rings.push_back(std::move(image));
        }
        context().document.setSelection({.rings = addRings(context().document, std::move(rings))});
        finishRings(context(), context().gates);
    }

    Vec2 m_center;
};

std::unique_ptr<Gesture> pressRing(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<DragOutRing>(context, pointer);
}

Preview hoverRing(const ToolContext& context, const Pointer& pointer)
{
    return crosshairsAt(context, centerFor(context, pointer));
}

} // namespace

void finishRings(const ToolContext& context, int gates)
{
    paintSelection(context);
    changeRings(context.document, context.document.selection().rings, [gates](Ring& ring) {
        const int fitting = std::min(gates, ring.count / 2);
        for (int gate = 0; gate < fitting; ++gate)
            ring.setBrick(gate * ring.count / fitting, std::nullopt);
    });
}

Tool ringTool()
{
    return {"ring",
            Tool::tr("Ring"),
            "C",
            Tool::tr("Drag from the centre outwards to make a ring. O adds another outside it; [ "
                     "and ] change its count."),
            pressRing,
            hoverRing,
            Handles::OfRingShape,
            {Option::Gates, Option::Pattern}};
}

} // namespace ringbrick
