#pragma once

#include "engine/scene/scene.h"

namespace ringbrick {

enum class SpriteShape { Ball, Item, Glow, Shadow, Shard, Hoop, Bar };

/// A small flat thing, in board units.
struct Sprite {
    glm::vec3 center;
    float shape = 0;
    glm::vec2 half;
    glm::vec2 axis{1, 0};
    glm::vec4 color;  ///< With opacity.
    float detail = 0; ///< A place on the sheet of tokens, or half a hoop's thickness.
};

/// In the order of drawing.
struct Sprites {
    std::vector<Sprite> onFloor; ///< Glows and shadows below the solids.
    std::vector<Sprite> glows;
    std::vector<Sprite> items;
    std::vector<Sprite> shapes;
    std::vector<Sprite> popUps;
    std::vector<Sprite> balls; ///< With their collision shapes. Nothing may hide them.
};

/// Balls, items, bolts and effects. `pixel` is a pixel's length on the board.
Sprites spritesOf(const Scene& scene, const Board& board, float pixel);

} // namespace ringbrick
