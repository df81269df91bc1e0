#pragma once

#include "engine/formats/tiled/map.h"

// A map draws the walls that its game's ball stays within. An arena has those already.

namespace ringbrick::tiled {

/// For each of the `walls`, whether it frames the field and does not stand in it. `bricks` is the
/// box around those that can be broken. All must be finite.
std::vector<bool> findFrame(std::span<const Bounds> walls, const Bounds& bricks, const Bounds& map);

/// What a tile is, in a layer that may be a picture of the whole screen.
enum class Painted {
    Brick,
    Floor,
    Frame,
    Wall, ///< One of the frame's tiles, but in the field.
};

/// For each of the `cells`, of a map of that many. It goes by their pattern alone.
std::vector<Painted> findPaintedParts(std::span<const Cell> cells, QSize size);

} // namespace ringbrick::tiled
