#include "editor/tools/handles.h"
#include "editor/document/curve_edits.h"
#include "editor/tools/curve_handles.h"
#include "editor/tools/motion_handles.h"
#include "editor/tools/polygon_handles.h"

namespace ringbrick {
namespace {

// In pixels. A frame's handles stand outside it, so that a small block can still be grabbed.
constexpr double grabDistance = 7;
constexpr double standOff = 5;
constexpr double cornerStandOff = 16; ///< Of a frame round a polygon's own handles.
constexpr double knobStandOff = 20;

void addRingHandles(std::vector<Handle>& handles, const RingShape& ring, double time, double pixel)
{
    // Those of a small hole keep clear of the centre's.
    const double inner = std::max(ring.inner, std::min(2 * grabDistance * pixel, ring.outer / 2));
    for (const Vec2 outward : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        handles.push_back({Handle::Role::InnerRadius, ring.center + outward * inner, {}, outward});
        handles.push_back(
            {Handle::Role::OuterRadius, ring.center + outward * ring.outer, {}, outward});
    }
    handles.push_back({Handle::Role::Phase, ring.center + direction(ring.rotationAt(time)) *
                                                              (ring.outer + knobStandOff * pixel)});
}

void addFrameHandles(std::vector<Handle>& handles, const Box& frame, double margin)
{
    const Vec2 reach = frame.half + Vec2{margin, margin};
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

} // namespace

Qt::CursorShape Handle::cursor() const
{
    if (!resizes())
        return role == Role::Center ? Qt::SizeAllCursor : Qt::PointingHandCursor;
    constexpr std::array cursors = {Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor,
                                    Qt::SizeBDiagCursor};
    return cursors[static_cast<int>((wrapped360(angleOf(outward)) + 22.5) / 45) % 4];
}

Box selectionFrame(const ToolContext& context)
{
    const Selection& selection = context.document.selection();
    if (selection.blocks.size() == 1 && selection.rings.empty())
        return context.level().blocks[selection.blocks[0]].box();
    const Bounds bounds = selection.boundsIn(context.level());
    return {bounds.center(), bounds.size() / 2};
}

std::vector<Handle> handlesOf(const ToolContext& context, Handles offered, double pixel)
{
    const Selection& selection = context.document.selection();
    std::vector<Handle> handles;
    if (offered == Handles::OfMotion)
        return motionHandles(context, pixel);
    if (offered == Handles::None || selection.isEmpty())
        return handles;
    const bool isCurve = offered != Handles::OfRingShape && selectedCurve(context.document);
    std::vector<Handle> ofCurve = isCurve ? curveHandles(context) : std::vector<Handle>();
    if (offered == Handles::OfCurve || !context.isSelectionInOnePose())
        return ofCurve;
    if (selection.blocks.empty() && selection.rings.size() == 1) {
        const RingShape ring =
            context.level().rings[selection.rings[0]].shape(context.level().arena);
        addRingHandles(handles, ring, context.time, pixel);
        if (offered == Handles::All)
            handles.push_back({Handle::Role::Center, ring.center});
    } else if (offered == Handles::All) {
        const Box frame = selectionFrame(context);
        if (selection.size() == 1 && !isCurve)
            handles = polygonHandles(context.level().blocks[selection.blocks[0]], pixel);
        const double margin = (handles.empty() ? standOff : cornerStandOff) * pixel;
        if (selection.rings.empty() && !isCurve)
            addFrameHandles(handles, frame, margin);
        handles.push_back({Handle::Role::Turn,
                           frame.fromLocal({0, -frame.half.y - margin - knobStandOff * pixel})});
    }
    const Placement placement = context.placementOfSelection();
    for (Handle& handle : handles) {
        handle.position = placement.of(handle.position);
        handle.outward = rotated(handle.outward, placement.axis);
    }
    handles.insert(handles.end(), ofCurve.begin(), ofCurve.end());
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, Handles offered, const Pointer& pointer)
{
    std::optional<Handle> nearest;
    double reach = grabDistance * pointer.pixel;
    for (const Handle& handle : handlesOf(context, offered, pointer.pixel)) {
        if (const double distance = length(handle.position - pointer.position); distance < reach) {
            reach = distance;
            nearest = handle;
        }
    }
    return nearest;
}

} // namespace ringbrick
