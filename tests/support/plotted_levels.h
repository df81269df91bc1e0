#pragma once

#include "engine/level/pack.h"

namespace ringbrick::test {

/// With testKinds(), and one kind for each further behaviour: "bonus" is optional, "jelly" a soft
/// wall, "hole" a portal, "vine" grows, "spring" is a bumper, and "keg" blasts 4 thicknesses far.
Pack packWithBehaviours(Level level);

/// Adds four walls, 10 thick, around a square of 100 about `center`.
void fenceIn(Level& level, Vec2 center, const std::string& group,
             const std::string& kind = "steel");

/// A block of 20 × 20.
Block brickAt(Vec2 center, const std::string& group, const std::string& kind = "red");

} // namespace ringbrick::test
