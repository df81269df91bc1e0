#include "editor/tools/handles.h"

#include "editor/document/arrange.h"
#include "editor/document/conform.h"
#include "editor/document/curve_edits.h"
#include "editor/document/level_edits.h"
#include "editor/tools/curve_handles.h"
#include "editor/tools/grid.h"
#include "editor/tools/motion_handles.h"
#include "editor/tools/polygon_handles.h"

namespace ringbrick {
namespace {

class HandleDrag : public Drag {
public:
    HandleDrag(ToolContext& context, const Pointer& press, const Handle& handle)
        : Drag(context, press), m_document(context.document), m_handle(handle),
          m_frame(selectionFrame(context)), m_placement(context.placementOfSelection())
    {
    }

    QString name() const override
    {
        if (m_handle.resizes())
            return Tool::tr("Resize");
        return m_handle.role == Handle::Role::Center ? Tool::tr("Move") : Tool::tr("Rotate");
    }

    Preview preview() const override { return {.cursor = m_handle.cursor()}; }

private:
    void drag(const Pointer& pointer, Vec2 shownWay) override
    {
        const Grid grid(context(), pointer);
        const Vec2 way = unrotated(shownWay, m_placement.axis);
        const Vec2 shownCenter = m_placement.of(m_frame.center);
        switch (m_handle.role) {
        case Handle::Role::Frame:
            resizeFrame(grid, way);
            break;
        case Handle::Role::InnerRadius:
        case Handle::Role::OuterRadius:
            changeRadius(grid, length(m_handle.position + shownWay - shownCenter));
            break;
        case Handle::Role::Turn:
        case Handle::Role::Phase:
            turn(grid,
                 angleOf(pointer.position - shownCenter) - angleOf(press().position - shownCenter));
            break;
        default:
            Q_ASSERT(m_handle.role == Handle::Role::Center);
            moveObjects(
                m_document, m_document.selection(),
                tidied(grid.dragged(m_frame.center,
                                    context().offsetFor(m_document.selection().first(), shownWay)) -
                       m_frame.center));
        }
    }

    void turn(const Grid& grid, double degrees) const
    {
        constexpr double phaseStep = 2.5; // Half a slot of the usual counts is a multiple of it.
        if (m_handle.role == Handle::Role::Phase) {
            changeRings(m_document, m_document.selection().rings, [&](Ring& ring) {
                ring.phase = grid.snappedAngle(wrapped180(ring.phase + degrees), phaseStep);
            });
            return;
        }
        const double start = angleOf(m_frame.axis);
        if (const double snapped = grid.snappedAngle(start + degrees) - start;
            tidied(wrapped180(snapped)) != 0)
            transformSelection(m_document, {m_frame.center, false, snapped});
    }

    void changeRadius(const Grid& grid, double distance) const
    {
        const double radius = grid.snappedRadius(distance);
        const double thinnest = std::min(grid.step().x, grid.step().y);
        changeRings(m_document, m_document.selection().rings, [&](Ring& ring) {
            if (m_handle.role == Handle::Role::InnerRadius)
                ring.inner = std::max(std::min(radius, tidied(ring.outer - thinnest)), 0.0);
            else
                ring.outer = std::max(radius, tidied(ring.inner + thinnest));
        });
    }

    bool isLoneDisc() const
    {
        const Selection& selection = m_document.selection();
        return selection.size() == 1 && m_frame.half.x == m_frame.half.y &&
               context().level().blocks[selection.blocks[0]].shape == BlockShape::Round;
    }

    void resizeFrame(const Grid& grid, Vec2 way) const
    {
        const Vec2 side = m_handle.side;
        const Vec2 fixed{-side.x * m_frame.half.x, -side.y * m_frame.half.y};
        const Vec2 dragged = -fixed + unrotated(way, m_frame.axis);
        // An upright frame's edge snaps to the grid; a turned one can only snap in size.
        const Vec2 margin = side * (grid.gap() / 2);
        const Vec2 span =
            m_frame.axis == Vec2{1, 0}
                ? grid.onLines(m_frame.center + dragged + margin) - margin - m_frame.center - fixed
                : grid.stepped(dragged - fixed + margin * 2) - margin * 2;
        const Vec2 smallest =
            grid.step() - Vec2{1, 1} * std::min({grid.gap(), grid.step().x / 2, grid.step().y / 2});
        const auto factorOn = [&](Axis axis) {
            const double size = 2 * m_frame.half.*axis;
            return side.*axis == 0
                       ? 1
                       : std::max(span.*axis * side.*axis, std::min(smallest.*axis, size)) / size;
        };
        Vec2 factor{factorOn(&Vec2::x), factorOn(&Vec2::y)};
        // A corner keeps a disc a disc.
        if (side.x != 0 && side.y != 0 && isLoneDisc())
            factor = Vec2{1, 1} * std::max(factor.x, factor.y);
        if (tidied(factor) == Vec2{1, 1})
            return;
        const auto stretched = [&](Vec2 local) {
            return Vec2{local.x * factor.x, local.y * factor.y};
        };
        const auto moved = [&](Vec2 point) {
            return m_frame.fromLocal(fixed + stretched(m_frame.toLocal(point) - fixed));
        };
        changeGroups(m_document, m_document.groups().carriedBy(m_document.selection()),
                     [&](Group& group) {
                         movePoints(group, moved);
                         // No curve lays blocks that are stretched one way more than the other.
                         if (tidied(factor.x - factor.y) != 0)
                             group.curve.reset();
                         if (group.curve)
                             scale(*group.curve, factor.x);
                     });
        changeBlocks(m_document, m_document.selection().blocks, [&](Block& block) {
            const Vec2 center = moved(block.center());
            const Vec2 axis = unrotated(block.box().axis, m_frame.axis);
            block.w = tidied(block.w * length(stretched(axis)));
            block.h = tidied(block.h * length(stretched(perpendicular(axis))));
            block.x = tidied(center.x - block.w / 2);
            block.y = tidied(center.y - block.h / 2);
        });
    }

    Document& m_document;
    Handle m_handle;
    Box m_frame;
    Placement m_placement;
};

} // namespace

std::unique_ptr<Gesture> dragHandle(ToolContext& context, const Pointer& pointer,
                                    const Handle& handle)
{
    if (handle.isOfPolygon())
        return dragCorner(context, pointer, handle);
    if (handle.isOfCurve())
        return dragCurveHandle(context, pointer, handle);
    if (handle.isOfMotion())
        return dragMotionHandle(context, pointer, handle);
    return std::make_unique<HandleDrag>(context, pointer, handle);
}

} // namespace ringbrick
