#pragma once

#include "engine/formats/tiled/map.h"
#include "engine/formats/tiled/words.h"

// Tiled knows nothing of bricks, so what a map means is guessed from the names in it.

namespace ringbrick::tiled {

bool isRing(const Layer& layer);
/// Long and thin, and along a side of the map.
bool isBarAtEdge(const Thing& thing, Vec2 mapSize);

/// By its class or name, or else by those of its groups.
Part partOf(const Layer& layer);
/// By what it says of itself.
Part partOf(const Thing& thing);
/// Also by its tile's picture, its layer's part, and its place in a map of that size.
Part partOf(const Thing& thing, Part ofLayer, Vec2 mapSize);
/// Whether it has the hits, colour or metal of a brick, though it does not say that it is one.
bool isLikeBrick(const Thing& thing);

/// Empty when only its layer has one.
std::string kindNameOf(const Thing& thing);

/// Takes the properties that it understands out of `properties`. The second value is whether
/// anything said what colour it has.
std::pair<Kind, bool> guessKind(const Thing& thing, const Layer& layer, bool isWall, Map& map,
                                Properties& properties, Conversion& conversion);

} // namespace ringbrick::tiled
