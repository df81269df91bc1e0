#pragma once

#include "engine/level/level.h"

namespace ringbrick::tiled {

/// For the blocks of another game's map. An infinite one, whose size is zero, is cut down to its
/// bricks and a margin.
void settleArena(Level& level, Vec2 mapSize, Vec2 tile);

} // namespace ringbrick::tiled
