#pragma once

#include "editor/tools/handles.h"

namespace ringbrick {

// Of the selected curve, where they are shown; none without one.

std::vector<Handle> curveHandles(const ToolContext& context);
/// Its line, and the arms to its control points.
std::vector<std::vector<Vec2>> curveGuides(const ToolContext& context);

/// Like changeCurve(), and the curves that were its images under the symmetry stay so.
void changeCurveAndImages(const ToolContext& context, const std::function<void(Curve&)>& change);

std::unique_ptr<Gesture> dragCurveHandle(ToolContext& context, const Pointer& press,
                                         const Handle& handle);

/// Carries the selected Bézier curve smoothly on to the pointer.
std::unique_ptr<Gesture> extendBezier(ToolContext& context, const Pointer& press);

} // namespace ringbrick
