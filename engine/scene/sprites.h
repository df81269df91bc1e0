#pragma once

#include "engine/game/play_session.h"
#include "engine/scene/effects.h"
#include "engine/scene/look.h"

namespace ringbrick {

enum class SpriteShape { Ball, Item, Glow, Shadow, Shard, Hoop, Bar };

/// A small flat thing, in board units.
struct Sprite {
    glm::vec3 center;
    float shape = 0;
    glm::vec2 half;
    glm::vec2 axis{1, 0};
    glm::vec4 color;  ///< With opacity.
    float detail = 0; ///< An item's number, or half a hoop's thickness.
};

/// All that one frame shows.
struct Scene {
    const Game& game;
    Pose pose;
    const Effects& effects;
    double effectTime = 0; ///< Runs on past the game's end, so that the last effects finish.
    Look look;
};

/// In the order of drawing.
struct Sprites {
    std::vector<Sprite> onFloor; ///< Glows and shadows below the solids.
    std::vector<Sprite> glows;
    std::vector<Sprite> items;
    std::vector<Sprite> shapes;
};

/// Balls, items, bolts and effects. `pixel` is a pixel's length on the board.
Sprites spritesOf(const Scene& scene, const Board& board, float pixel);

} // namespace ringbrick
