#pragma once

#include "engine/geometry/vec2.h"

namespace ringbrick {

/// A ball leaves a moving surface faster than it by at least this share of the nominal speed.
constexpr double leavingShare = 0.05;

/// The velocity after a bounce off a surface that moves along its `normal` at `surfaceSpeed`.
Vec2 bounced(Vec2 velocity, Vec2 normal, double surfaceSpeed, double nominalSpeed);

} // namespace ringbrick
