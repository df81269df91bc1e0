#pragma once

#include "engine/level/kind.h"

namespace ringbrick::tiled {

/// In a map the designer's own properties stand beside those that describe the level.
enum class PropertyOwner { Map, Block, Ring };

/// With a prefix on each name that the map needs for itself.
Properties escaped(const Properties& own, PropertyOwner owner);

/// The reverse, for what is left once the map's own have been taken.
Properties unescaped(const Properties& rest, PropertyOwner owner);

} // namespace ringbrick::tiled
