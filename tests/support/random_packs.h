#pragma once

#include "engine/game/random.h"
#include "engine/level/pack.h"

namespace ringbrick::test {

/// One level that a bot can play, in either arena and with either collision method. It mixes a plot
/// that may make no sense, kinds with any behaviours, an item for every effect, motion and shapes.
Pack randomPlottedPack(Random& random);

} // namespace ringbrick::test
