#pragma once

#include "engine/geometry/vec2.h"

#include <numbers>

// Angles are degrees, clockwise on screen from +x. The trigonometry here uses only the four basic
// operations, so it gives the same bits on every machine, which the C library's does not.

namespace ringbrick {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The unit vector (cos, sin). Exact at multiples of 90°.
Vec2 direction(double degrees);

/// The angle of `vector`, in (−180, 180]; 0 for the zero vector.
double angleOf(Vec2 vector);

/// The same direction in [0, 360).
double wrapped360(double degrees);

/// The same direction in [−180, 180).
double wrapped180(double degrees);

} // namespace ringbrick
