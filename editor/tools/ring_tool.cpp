#include "editor/tools/tool.h"

#include "editor/document/conform.h"
#include "editor/document/level_edits.h"
#include "editor/tools/grid.h"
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

class DragOutRing : public Gesture {
public:
    DragOutRing(ToolContext& context, const Pointer& press)
        : m_context(context), m_press(press), m_center(centerFor(context, press))
    {
    }

    QString name() const override { return Tool::tr("Add Ring"); }
    Preview preview() const override { return {.crosshairs = {m_center}}; }

    void update(const Pointer& pointer) override
    {
        m_dragging = m_dragging || isDrag(m_press, pointer);
        if (!m_dragging)
            return;
        m_context.document.rewind();
        const double outer =
            Grid(m_context, pointer).snappedRadius(length(pointer.position - m_center));
        if (outer > 0)
            addRing(outer);
    }

    void finish() override
    {
        if (m_dragging)
            return;
        const Selection clicked = objectAt(m_context, m_press.position);
        if (!clicked.rings.empty())
            m_context.document.setSelection(clicked);
        else if (m_context.level().arena.contains(m_center))
            addRing(tidied(m_context.level().arena.shorterSide() * 0.15));
    }

private:
    void addRing(double outer) const
    {
        const double thickness = m_context.level().arena.bounds().size().x * 3 / 80;
        const Ring ring{.inner = std::max(tidied(outer - thickness), 0.0),
                        .outer = outer,
                        .count = 12,
                        .kind = m_context.useKind(),
                        .center = m_center,
                        .spin = 15,
                        .gap = 2};
        std::vector<Ring> rings = {ring};
        for (const Isometry& copy : m_context.copies()) {
            Ring image = copy.of(ring, m_context.level().arena);
            if (std::ranges::find(rings, image.center, &Ring::center) == rings.end())
                rings.push_back(std::move(image));
        }
        m_context.document.setSelection({.rings = addRings(m_context.document, std::move(rings))});
    }

    ToolContext& m_context;
    Pointer m_press;
    Vec2 m_center;
    bool m_dragging = false;
};

std::unique_ptr<Gesture> pressRing(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<DragOutRing>(context, pointer);
}

Preview hoverRing(const ToolContext& context, const Pointer& pointer)
{
    Preview preview{.crosshairs = {centerFor(context, pointer)}};
    for (const Isometry& copy : context.copies())
        preview.crosshairs.push_back(copy.of(preview.crosshairs.front()));
    return preview;
}

} // namespace

Tool ringTool()
{
    return {"ring",
            Tool::tr("Ring"),
            "C",
            Tool::tr("Drag from the centre outwards to make a ring. O adds another outside it; [ "
                     "and ] change its count."),
            pressRing,
            hoverRing,
            Handles::OfRingShape};
}

} // namespace ringbrick
