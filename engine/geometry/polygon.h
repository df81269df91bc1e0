#pragma once

#include "engine/geometry/vec2.h"

#include <span>
#include <vector>

// Polygons as plain lists of corners.

namespace ringbrick {

/// Above 0 when the corners run clockwise on screen.
double areaOf(std::span<const Vec2> corners);

/// The corners of the smallest convex polygon round the points, clockwise on screen.
std::vector<Vec2> hullOf(std::vector<Vec2> points);

/// The part of a convex polygon where `dot(normal, point)` is at most `offset`.
std::vector<Vec2> clipped(std::span<const Vec2> corners, Vec2 normal, double offset);

/// A convex polygon without those corners past `most` that add least to it.
std::vector<Vec2> simplified(std::vector<Vec2> corners, std::size_t most);

} // namespace ringbrick
