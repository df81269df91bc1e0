#include "editor/tools/curve_handles.h"

#include "editor/document/curve_edits.h"
#include "editor/document/curve_line.h"
#include "editor/tools/grid.h"
#include "engine/geometry/tidy.h"

namespace ringbrick {

namespace {

Placement curvePlacement(const ToolContext& context)
{
    return context.shown().placementOfGroup(context.document.selection().group);
}

/// A point on the curve takes its control points along. One of those turns the one opposite, so
/// that the curve keeps no kink.
void moveBezierPoint(std::vector<Vec2>& points, int index, Vec2 target)
{
    const Vec2 way = target - std::exchange(points[index], target);
    const auto exists = [&](int other) { return other >= 0 && other < std::ssize(points); };
    if (index % 3 == 0) {
        for (const int control : {index - 1, index + 1}) {
            if (exists(control))
                points[control] = tidied(points[control] + way);
        }
        return;
    }
    const int joint = (index + 1) / 3 * 3;
    if (const int opposite = 2 * joint - index; exists(opposite))
        points[opposite] = tidied(points[joint] + normalized(points[joint] - target) *
                                                      length(points[opposite] - points[joint]));
}

void moveCurvePoint(Curve& curve, int index, Vec2 target)
{
    if (curve.type == CurveType::Bezier) {
        moveBezierPoint(curve.points, index, target);
        return;
    }
    if (curve.isRound() && index == 0)
        curve.points[1] = tidied(curve.points[1] + target - curve.points[0]);
    curve.points[index] = target;
}

class CurveDrag : public Drag {
public:
    CurveDrag(ToolContext& context, const Pointer& press, const Handle& handle)
        : Drag(context, press), m_handle(handle), m_placement(curvePlacement(context))
    {
    }

    QString name() const override { return Tool::tr("Change Curve"); }
    Preview preview() const override { return {.cursor = m_handle.cursor()}; }

private:
    void drag(const Pointer& pointer, Vec2 shownWay) override
    {
        const Grid grid(context(), pointer);
        const Vec2 way = unrotated(shownWay, m_placement.axis);
        const Vec2 point = m_placement.asDrawn(m_handle.position) + way;
        Curve changed = *selectedCurve(context().document);
        const Vec2 first = changed.points[0];
        if (m_handle.role != Handle::Role::CurveSize)
            moveCurvePoint(changed, m_handle.index,
                           grid.dragged(changed.points[m_handle.index], way));
        else if (changed.type == CurveType::Spiral)
            changed.inner = grid.snappedRadius(length(point - first));
        else
            changed.amplitude =
                grid.snappedRadius(cross(point - first, normalized(changed.points[1] - first)));
        // One that has shrunk to a point could never be taken hold of again.
        if (CurveLine(changed).length() > pointer.pixel)
            changeCurveAndImages(context(), [&](Curve& curve) { curve = changed; });
    }

    Handle m_handle;
    Placement m_placement;
};

class BezierExtension : public Drag {
public:
    BezierExtension(ToolContext& context, const Pointer& press) : Drag(context, press)
    {
        startAtOnce();
    }

    QString name() const override { return Tool::tr("Change Curve"); }

private:
    void drag(const Pointer& pointer, Vec2 /*way*/) override
    {
        const Vec2 end =
            Grid(context(), pointer).snapped(curvePlacement(context()).asDrawn(pointer.position));
        changeCurveAndImages(context(), [&](Curve& curve) {
            std::vector<Vec2>& points = curve.points;
            const Vec2 joint = points.back();
            const Vec2 control =
                joint + normalized(joint - points.end()[-2]) * (length(end - joint) / 3);
            if (end != joint)
                points.insert(points.end(), {tidied(control), tidied((control + end) / 2), end});
        });
    }
};

} // namespace

void changeCurveAndImages(const ToolContext& context, const std::function<void(Curve&)>& change)
{
    Document& document = context.document;
    const std::string own = document.selection().group;
    const auto imageUnder = [&](const Isometry& copy) {
        return copy.of(context.level().groups.at(own)).curve.value();
    };
    const auto areNear = [](Vec2 a, Vec2 b) { return length(a - b) < 1e-6; };
    std::map<std::string, Isometry> images;
    for (const Isometry& copy : context.copies()) {
        const Curve image = imageUnder(copy);
        for (const auto& [name, group] : context.level().groups) {
            if (name != own && group.curve && group.curve->type == image.type &&
                std::ranges::equal(group.curve->points, image.points, areNear))
                images.emplace(name, copy);
        }
    }
    changeCurve(document, change);
    for (const auto& [name, copy] : images)
        changeCurveOf(document, name, imageUnder(copy));
}

std::vector<Handle> curveHandles(const ToolContext& context)
{
    std::vector<Handle> handles;
    const Curve* curve = selectedCurve(context.document);
    if (!curve)
        return handles;
    for (int index = 0; const Vec2 point : curve->points) {
        const bool isControl =
            curve->type == CurveType::Bezier
                ? index % 3 != 0
                : (curve->isRound() && index == 0) || (curve->type == CurveType::Arc && index == 1);
        handles.push_back(
            {.role = isControl ? Handle::Role::CurveControl : Handle::Role::CurvePoint,
             .position = point,
             .index = index++});
    }
    // A spiral's inner end, or a wave's first crest.
    if (curve->type == CurveType::Spiral || curve->type == CurveType::Wave)
        handles.push_back({Handle::Role::CurveSize,
                           CurveLine(*curve).pointAt(curve->isRound() ? 0 : 0.25 / curve->turns)});
    for (Handle& handle : handles)
        handle.position = curvePlacement(context).of(handle.position);
    return handles;
}

std::vector<std::vector<Vec2>> curveGuides(const ToolContext& context)
{
    const Curve* curve = selectedCurve(context.document);
    if (!curve)
        return {};
    const CurveLine line(*curve);
    std::vector<std::vector<Vec2>> guides = {{line.points().begin(), line.points().end()}};
    const std::vector<Vec2>& points = curve->points;
    for (std::size_t start = 0; curve->type == CurveType::Bezier && start + 3 < points.size();
         start += 3) {
        guides.push_back({points[start], points[start + 1]});
        guides.push_back({points[start + 2], points[start + 3]});
    }
    const Placement placement = curvePlacement(context);
    for (std::vector<Vec2>& guide : guides) {
        for (Vec2& point : guide)
            point = placement.of(point);
    }
    return guides;
}

std::unique_ptr<Gesture> dragCurveHandle(ToolContext& context, const Pointer& press,
                                         const Handle& handle)
{
    return std::make_unique<CurveDrag>(context, press, handle);
}

std::unique_ptr<Gesture> extendBezier(ToolContext& context, const Pointer& press)
{
    return std::make_unique<BezierExtension>(context, press);
}

} // namespace ringbrick
