#pragma once

#include "engine/game/random.h"
#include "engine/level/level.h"

namespace ringbrick::test {

/// Either arena, of radius 1 to 10,000, with turned, thin and flush blocks and with rings of 1 to
/// 360 slots that spin at up to 720°/s, overlapping freely. The ball's speed is up to 50,000.
/// The same seed gives the same level under any compiler.
Level randomLevel(Random& random);

/// The like, with most bricks in groups that nest four deep and have motions of every type, from
/// far slower than the ball to several times faster.
Level randomMovingLevel(Random& random);

/// Of any type, from far slower than the level's ball to several times faster.
Motion anyMotion(Random& random, const Level& level);

/// Mostly a disc, a capsule, or a polygon of up to 32 points that runs either way round. Some
/// polygons reach the sides of the box, so that the blocks of a row stay flush.
Block withRandomShape(Block block, Random& random);

// The two above, with such blocks.
Level randomShapedLevel(Random& random);
Level randomMovingShapedLevel(Random& random);

} // namespace ringbrick::test
