#pragma once

#include "editor/document/document.h"
#include "editor/document/shape_presets.h"

// Groups that are laid along a curve. The edits are for use inside a transaction.

namespace ringbrick {

/// Null unless the selection stands for a group that has one.
const Curve* selectedCurve(const Document& document);

/// The points and numbers of a curve of that type from `from` to `to`, which for a round one are
/// its centre and outside. How it lays its blocks stays as it is in `curve`.
Curve drawnBetween(Curve curve, CurveType type, Vec2 from, Vec2 to);

/// The same curve as another type, in about the same place.
Curve converted(const Curve& curve, CurveType type);

/// Its lengths, but not its points.
void scale(Curve& curve, double factor);

/// A level with one group of blocks like `model` along the curve, for addObjects().
Level curveObjects(const Curve& curve, const Block& model, const Arena& arena);

/// Changes the selected curve, and lays its blocks again. Their kinds, drops and holes stay: a
/// pattern that repeats goes on repeating, and any other is stretched.
void changeCurve(Document& document, const std::function<void(Curve&)>& change);

/// Likewise for a group that need not be selected. A locked one is left alone.
void changeCurveOf(Document& document, const std::string& name, Curve curve);

/// Gives the selected blocks a shape. A selected curve lays them again to suit it.
void reshapeSelection(Document& document, const ShapePreset& preset);

} // namespace ringbrick
