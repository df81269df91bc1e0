#include "editor/tools/polygon_handles.h"

#include "editor/document/level_edits.h"
#include "editor/tools/grid.h"
#include "engine/geometry/polygon.h"
#include "engine/level/limits.h"

namespace ringbrick {

namespace {

class CornerDrag : public Drag {
public:
    CornerDrag(ToolContext& context, const Pointer& press, const Handle& handle)
        : Drag(context, press), m_handle(handle), m_placement(context.placementOfSelection())
    {
    }

    QString name() const override { return Tool::tr("Move Corner"); }
    Preview preview() const override { return {.cursor = m_handle.cursor()}; }

private:
    void drag(const Pointer& pointer, Vec2 way) override
    {
        constexpr int partsOfStep = 2;
        const Vec2 corner = Grid(context(), pointer)
                                .dragged(m_placement.asDrawn(m_handle.position),
                                         unrotated(way, m_placement.axis), partsOfStep);
        changeBlocks(context().document, context().document.selection().blocks, [&](Block& block) {
            const ConvexShape outline = block.outline();
            std::vector<Vec2> corners(outline.corners().begin(), outline.corners().end());
            if (m_handle.role == Handle::Role::Corner)
                corners.erase(corners.begin() + m_handle.index);
            corners.push_back(corner);
            corners = hullOf(std::move(corners));
            if (corners.size() < 3 || ConvexShape(corners).thickness() < pointer.pixel)
                return;
            Block changed = block;
            fitPolygon(changed, corners);
            if (!polygonFault(changed.points))
                block = std::move(changed);
        });
    }

    Handle m_handle;
    Placement m_placement;
};

} // namespace

std::vector<Handle> polygonHandles(const Block& block, double pixel)
{
    constexpr double roomForNewCorner = 36; // Pixels.
    std::vector<Handle> handles;
    if (block.shape != BlockShape::Polygon)
        return handles;
    const ConvexShape outline = block.outline();
    const bool takesMore = outline.corners().size() < limits::pointsInPolygon;
    for (int index = 0; const Vec2 corner : outline.corners()) {
        const Vec2 next = outline.cornerAfter(index);
        handles.push_back({.role = Handle::Role::Corner, .position = corner, .index = index++});
        if (takesMore && length(next - corner) > roomForNewCorner * pixel)
            handles.push_back({Handle::Role::NewCorner, (corner + next) / 2});
    }
    return handles;
}

std::unique_ptr<Gesture> dragCorner(ToolContext& context, const Pointer& press,
                                    const Handle& handle)
{
    return std::make_unique<CornerDrag>(context, press, handle);
}

} // namespace ringbrick
