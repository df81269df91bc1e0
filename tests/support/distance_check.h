#pragma once

#include "engine/level/level.h"

// Distances worked out straight from a level's numbers with the C library's trigonometry. Nothing
// here shares code with the engine's geometry, which it is there to check.

namespace ringbrick::test {

/// Zero inside.
double distanceToBlock(const Block& block, Vec2 point);

/// To the nearest of the ring's bricks that `counts`; infinite when there is none.
double distanceToRing(const Ring& ring, Vec2 center, const std::vector<bool>& counts, Vec2 point,
                      double time);

/// Negative outside the arena.
double distanceToEdge(const Arena& arena, Vec2 point);

} // namespace ringbrick::test
