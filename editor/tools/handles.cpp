#include "editor/tools/handles.h"

#include "editor/document/conform.h"
#include "editor/document/level_edits.h"
#include "editor/tools/grid.h"

namespace ringbrick {
namespace {

// In pixels. A frame's handles stand outside it, so that a small block can still be grabbed.
constexpr double grabDistance = 7;
constexpr double standOff = 5;

Box frameOf(const Level& level, const Selection& selection)
{
    if (selection.blocks.size() == 1)
        return level.blocks[selection.blocks[0]].box();
    const Bounds bounds = selection.boundsIn(level);
    return {bounds.center(), bounds.size() / 2};
}

class HandleDrag : public Gesture {
public:
    HandleDrag(ToolContext& context, const Pointer& press, const Handle& handle)
        : m_context(context), m_press(press), m_handle(handle)
    {
    }

    QString name() const override
    {
        return m_handle.role == Handle::Role::Frame ? Tool::tr("Resize")
                                                    : Tool::tr("Change Radius");
    }
    Preview preview() const override { return {.cursor = m_handle.cursor()}; }

    void update(const Pointer& pointer) override
    {
        m_dragging = m_dragging || isDrag(m_press, pointer);
        if (!m_dragging)
            return;
        m_context.document.rewind();
        if (m_handle.role == Handle::Role::Frame)
            resizeFrame(pointer);
        else
            changeRadius(pointer);
    }

private:
    void changeRadius(const Pointer& pointer) const
    {
        const Grid grid(m_context, pointer);
        const double thinnest = std::min(grid.step().x, grid.step().y);
        changeRings(m_context.document, m_context.document.selection().rings, [&](Ring& ring) {
            const Vec2 grip = m_handle.position + pointer.position - m_press.position;
            const double radius =
                grid.snappedRadius(length(grip - ring.shape(m_context.level().arena).center));
            if (m_handle.role == Handle::Role::InnerRadius)
                ring.inner = std::max(std::min(radius, tidied(ring.outer - thinnest)), 0.0);
            else
                ring.outer = std::max(radius, tidied(ring.inner + thinnest));
        });
    }

    void resizeFrame(const Pointer& pointer) const
    {
        const Grid grid(m_context, pointer);
        const Box frame = frameOf(m_context.level(), m_context.document.selection());
        const Vec2 side = m_handle.side;
        const Vec2 fixed{-side.x * frame.half.x, -side.y * frame.half.y};
        const Vec2 dragged = -fixed + unrotated(pointer.position - m_press.position, frame.axis);
        // An upright frame's edge snaps to the grid; a turned one can only snap in size.
        const Vec2 span = frame.axis == Vec2{1, 0}
                              ? grid.snapped(frame.center + dragged) - frame.center - fixed
                              : grid.snapped(dragged - fixed);
        const auto factorOn = [&](double Vec2::* axis) {
            const double size = 2 * frame.half.*axis;
            return side.*axis == 0
                       ? 1
                       : std::max(span.*axis * side.*axis, std::min(grid.step().*axis, size)) /
                             size;
        };
        const Vec2 factor{factorOn(&Vec2::x), factorOn(&Vec2::y)};
        if (tidied(factor) == Vec2{1, 1})
            return;
        const auto stretched = [&](Vec2 local) {
            return Vec2{local.x * factor.x, local.y * factor.y};
        };
        changeBlocks(m_context.document, m_context.document.selection().blocks, [&](Block& block) {
            const Vec2 center =
                frame.fromLocal(fixed + stretched(frame.toLocal(block.center()) - fixed));
            const Vec2 axis = unrotated(block.box().axis, frame.axis);
            block.w = tidied(block.w * length(stretched(axis)));
            block.h = tidied(block.h * length(stretched(perpendicular(axis))));
            block.x = tidied(center.x - block.w / 2);
            block.y = tidied(center.y - block.h / 2);
        });
    }

    ToolContext& m_context;
    Pointer m_press;
    Handle m_handle;
    bool m_dragging = false;
};

} // namespace

Qt::CursorShape Handle::cursor() const
{
    constexpr std::array cursors = {Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor,
                                    Qt::SizeBDiagCursor};
    return cursors[static_cast<int>((wrapped360(angleOf(outward)) + 22.5) / 45) % 4];
}

std::vector<Handle> handlesOf(const ToolContext& context, double pixel)
{
    const Selection& selection = context.document.selection();
    const Level& level = context.level();
    std::vector<Handle> handles;
    if (selection.blocks.empty() && selection.rings.size() == 1) {
        const RingShape ring = level.rings[selection.rings[0]].shape(level.arena);
        for (const Vec2 outward : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            handles.push_back(
                {Handle::Role::InnerRadius, ring.center + outward * ring.inner, {}, outward});
            handles.push_back(
                {Handle::Role::OuterRadius, ring.center + outward * ring.outer, {}, outward});
        }
    } else if (!selection.blocks.empty() && selection.rings.empty()) {
        const Box frame = frameOf(level, selection);
        const Vec2 reach = frame.half + Vec2{standOff, standOff} * pixel;
        for (const double y : {-1, 0, 1}) {
            for (const double x : {-1, 0, 1}) {
                if (x != 0 || y != 0)
                    handles.push_back({Handle::Role::Frame,
                                       frame.fromLocal({x * reach.x, y * reach.y}),
                                       {x, y},
                                       rotated({x, y}, frame.axis)});
            }
        }
    }
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, const Pointer& pointer)
{
    std::optional<Handle> nearest;
    double reach = grabDistance * pointer.pixel;
    for (const Handle& handle : handlesOf(context, pointer.pixel)) {
        if (const double distance = length(handle.position - pointer.position); distance < reach) {
            reach = distance;
            nearest = handle;
        }
    }
    return nearest;
}

std::unique_ptr<Gesture> dragHandle(ToolContext& context, const Pointer& pointer)
{
    const auto handle = handleAt(context, pointer);
    return handle ? std::make_unique<HandleDrag>(context, pointer, *handle) : nullptr;
}

} // namespace ringbrick
