#pragma once

#include "engine/game/game.h"
#include "engine/scene/vectors.h"

namespace ringbrick {

/// A picture no larger than this on either side is enlarged without smoothing.
constexpr int pixelArtSide = 64;

/// Where the pictures of a game's bricks lie on one texture.
struct PictureSheet {
    struct Cell {
        std::string name;
        Picture picture; ///< Stretched to fill the cell.
        glm::ivec2 corner;
        glm::ivec2 size;

        bool operator==(const Cell&) const = default;
    };

    PictureSheet() = default;
    PictureSheet(const Game& game, const Pictures& pictures);

    /// The middle and the half size of a picture's cell, as shares of the sheet; nothing for one
    /// that is not on it.
    std::optional<glm::vec4> placeOf(std::string_view name) const;
    bool operator==(const PictureSheet&) const = default;

    int side = 0; ///< Pixels.
    std::vector<Cell> cells;
};

} // namespace ringbrick
