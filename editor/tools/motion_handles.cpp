#include "editor/tools/motion_handles.h"

#include "editor/document/conform.h"
#include "editor/document/group_edits.h"
#include "editor/document/motion_edits.h"
#include "editor/tools/grid.h"
#include "editor/tools/mirrored_motion.h"
#include "editor/tools/track.h"
#include "engine/level/course.h"

namespace ringbrick {

namespace {

using Role = Handle::Role;

// In pixels.
constexpr double roomForNewPoint = 36;
constexpr double pullDistance = 8;

void addPathHandles(std::vector<Handle>& handles, const Track& track, double pixel)
{
    const Motion& path = track.motion();
    const std::vector<Vec2> line = track.line();
    const int count = static_cast<int>(path.points.size());
    const int legs = path.closed ? count : count - 1;
    const bool isCurved = std::ssize(line) == legs * Course::piecesInCurve + 1;
    for (int index = 0; index < count; ++index) {
        const Vec2 from = track.anchor() + path.points[index].offset;
        const Vec2 to = track.anchor() + path.points[(index + 1) % count].offset;
        handles.push_back({.role = Role::PathPoint, .position = from, .index = index});
        if (index < legs && length(to - from) > roomForNewPoint * pixel)
            handles.push_back({.role = Role::NewPathPoint,
                               .position = isCurved
                                               ? line[(2 * index + 1) * Course::piecesInCurve / 2]
                                               : (from + to) / 2,
                               .index = index + 1});
    }
}

class MotionDrag : public Drag {
public:
    MotionDrag(ToolContext& context, const Pointer& press, const Handle& handle, bool isUnderWay)
        : Drag(context, press), m_handle(handle),
          m_track(Track::of(context, context.document.selection().group).value()),
          m_sweep(m_track.motion().pivot, m_track.frame().asDrawn(press.position))
    {
        if (isUnderWay)
            startAtOnce();
        if (handle.role == Role::PathPoint)
            selectPoint(handle.index);
    }

    QString name() const override { return Tool::tr("Change Motion"); }
    Preview preview() const override { return {.cursor = m_handle.cursor()}; }

private:
    void drag(const Pointer& pointer, Vec2 way) override
    {
        const Vec2 point = m_track.frame().asDrawn(m_handle.position + way);
        std::optional<int> selected;
        changeMotion(context().document, [&](Motion& motion) {
            if (motion.type == MotionType::Path)
                selected = dragPoint(motion, point, pointer);
            else if (motion.type == MotionType::Orbit)
                dragOrbit(motion, point, Grid(context(), pointer));
            else
                dragTurn(motion, point, pointer);
            keepUsualPace(motion, m_track.motion(), context().level());
        });
        mirrorMotion(context());
        selectPoint(selected);
    }

    void selectPoint(std::optional<int> point) const
    {
        Selection selection = context().document.selection();
        selection.point = point;
        context().document.setSelection(std::move(selection));
    }

    /// Returns the point's index, unless it has gone into another.
    std::optional<int> dragPoint(Motion& path, Vec2 point, const Pointer& pointer) const
    {
        const int index = m_handle.index;
        std::vector<PathPoint>& points = path.points;
        if (m_handle.role == Role::NewPathPoint)
            points.insert(points.begin() + index, PathPoint());
        const Vec2 offset = point - m_track.anchor();
        points[index].offset = Grid(context(), pointer).stepped(offset);
        const int count = static_cast<int>(points.size());
        const auto isOn = [&](int other) {
            const Vec2 there = points[(other + count) % count].offset;
            return there == points[index].offset ||
                   length(there - offset) < pullDistance * pointer.pixel;
        };
        const bool closes = !path.closed && count > 3 && index == count - 1 && isOn(0);
        const bool merges = ((path.closed || index > 0) && isOn(index - 1)) ||
                            ((path.closed || index < count - 1) && isOn(index + 1));
        if (count <= 2 || (!closes && !merges))
            return index;
        setPause(path, index, 0);
        points.erase(points.begin() + index);
        path.closed = path.closed || closes;
        return std::nullopt;
    }

    void dragOrbit(Motion& orbit, Vec2 point, const Grid& grid) const
    {
        const Vec2 way = point - m_track.anchor();
        if (m_handle.role == Role::OrbitSide) {
            orbit.radii.y = grid.snappedRadius(unrotated(way, direction(orbit.tilt)).y);
            return;
        }
        const bool isCircle = std::abs(orbit.radii.x) == std::abs(orbit.radii.y);
        const double radius = grid.snappedRadius(length(way)) / 2;
        orbit.radii = {radius, isCircle ? std::copysign(radius, orbit.radii.y) : orbit.radii.y};
        orbit.tilt = grid.snappedAngle(angleOf(-way));
    }

    void dragTurn(Motion& motion, Vec2 point, const Pointer& pointer)
    {
        constexpr double step = 5;
        const Grid grid(context(), pointer);
        if (m_handle.role == Role::SpinRate) {
            motion.spin = grid.snappedAngle(motion.spin + m_sweep.follow(point), step);
        } else if (m_handle.role == Role::SwingEnd) {
            motion.angle =
                grid.snappedAngle(m_track.degreesOf(point) * (m_handle.index == 0 ? -1 : 1), step);
        } else {
            motion.pivot = grid.snapped(point);
            for (const Vec2 magnet : {context().level().arena.center(), m_track.anchor()}) {
                if (grid.snaps() && length(magnet - point) < pullDistance * pointer.pixel)
                    motion.pivot = magnet;
            }
        }
    }

    Handle m_handle;
    Track m_track; ///< As it was at the press.
    Sweep m_sweep;
};

} // namespace

std::vector<Handle> motionHandles(const ToolContext& context, double pixel)
{
    const Selection& selection = context.document.selection();
    const std::optional<Track> track = Track::of(context, selection.group);
    if (!track || selection.isEmpty())
        return {};
    const Motion& motion = track->motion();
    std::vector<Handle> handles;
    switch (motion.type) {
    case MotionType::Path:
        addPathHandles(handles, *track, pixel);
        break;
    case MotionType::Orbit:
        handles = {{Role::OrbitEnd, track->onOrbit(180)}, {Role::OrbitSide, track->onOrbit(90)}};
        break;
    case MotionType::Spin:
        handles = {{Role::Pivot, motion.pivot}, {Role::SpinRate, track->onArc(motion.spin)}};
        break;
    case MotionType::Swing:
        handles = {{Role::Pivot, motion.pivot},
                   {Role::SwingEnd, track->onArc(-motion.angle)},
                   {.role = Role::SwingEnd, .position = track->onArc(motion.angle), .index = 1}};
        break;
    }
    for (Handle& handle : handles)
        handle.position = track->frame().of(handle.position);
    return handles;
}

std::unique_ptr<Gesture> dragMotionHandle(ToolContext& context, const Pointer& press,
                                          const Handle& handle)
{
    return std::make_unique<MotionDrag>(context, press, handle, false);
}

std::unique_ptr<Gesture> appendPathPoint(ToolContext& context, const Pointer& press)
{
    const int end = static_cast<int>(selectedMotion(context.document)->points.size());
    return std::make_unique<MotionDrag>(
        context, press,
        Handle{.role = Role::NewPathPoint, .position = press.position, .index = end}, true);
}

} // namespace ringbrick
