#pragma once

#include "engine/formats/tiled/map.h"

// Tiled knows nothing of bricks, so what a map means is guessed from the names in it.

namespace ringbrick::tiled {

enum class Role {
    Brick, ///< It says so.
    Unknown,
    Other, ///< A paddle, wall, ball or marker.
};

Role roleOf(const Thing& thing);
bool isRing(const Layer& layer);
bool namesBricks(const std::string& text);

/// For each layer, whether it seems to hold bricks.
std::vector<bool> guessLayers(Map& map);

/// Takes the properties that it understands out of `properties`. The second value is whether
/// anything said what colour it has.
std::pair<Kind, bool> guessKind(const Thing& thing, const Layer& layer, Tilesets& tilesets,
                                Properties& properties, Conversion& conversion);

} // namespace ringbrick::tiled
