#pragma once

#include "engine/geometry/convex_shape.h"
#include "engine/geometry/shapes.h"

#include <cstdint>
#include <optional>
#include <span>

// When a disc in straight flight first touches a shape. Times count from the disc's start.
// A disc that starts in touch meets the shape at time 0 if the two approach, and not otherwise.
// A disc that starts sunk into a shape passes out of it.

namespace ringbrick {

/// Overlap, in radii, up to which a disc counts as touching rather than sunk in.
constexpr double touchDepth = 1e-4;

/// Closing speed, as a share of the disc's, below which the two only slide along each other.
constexpr double slidingShare = 1e-9;

/// A flight that only skims a ConvexShape, by less than this many radii, misses it. Flush polygons
/// are so only to nine digits, which must not trip a ball that slides along them.
constexpr double seamDepth = 1e-6;

struct FlyingDisc {
    Vec2 position;
    Vec2 velocity; ///< Not zero.
    double radius = 0;

    Vec2 at(double time) const { return position + velocity * time; }
};

struct Impact {
    double time = 0;
    Vec2 normal;             ///< From the shape's nearest point to the disc's centre.
    double surfaceSpeed = 0; ///< How fast the surface moves along the normal.
    int slot = 0;            ///< Of a ring.
};

/// Nothing when there is no impact up to time `limit`.
std::optional<Impact> impactWithBox(const FlyingDisc& disc, const Box& box, double limit);
std::optional<Impact> impactWithShape(const FlyingDisc& disc, const ConvexShape& shape,
                                      double limit);

/// `ring` stands as at its time 0 when the disc starts. `solid` says which slots hold a brick.
std::optional<Impact> impactWithRing(const FlyingDisc& disc, const RingShape& ring,
                                     std::span<const std::uint8_t> solid, double limit);

/// When the disc's centre leaves the circle of radius `reach` about the origin.
double timeToLeaveCircle(const FlyingDisc& disc, double reach);
Impact exitFromCircle(const FlyingDisc& disc, double reach);

/// When the disc's centre leaves `bounds`.
Impact exitFromBounds(const FlyingDisc& disc, const Bounds& bounds);

} // namespace ringbrick
