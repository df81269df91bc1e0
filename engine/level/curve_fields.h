#pragma once

#include "engine/level/fields.h"

namespace ringbrick {

/// What one type of curve takes, besides what all do.
struct CurveFields {
    int points = 0; ///< How many. A Bézier curve has 3 more for each further piece.
    NumberFields<Curve> numbers;
    std::span<const Flag<Curve>> flags;
};

std::span<const Keyword<CurveType>> curveTypes();
const CurveFields& fieldsOf(CurveType type);

/// The count and then the spacing, of which one gives the other.
NumberFields<Curve> curvePlacing();
/// The blocks' size, and the gap.
NumberFields<Curve> curveSizes();
std::span<const Keyword<Laying>> layings();
FieldText layingText();

} // namespace ringbrick
