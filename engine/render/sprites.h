#pragma once

#include "engine/game/play_session.h"
#include "engine/render/effects.h"
#include "engine/render/look.h"

#include <QVector4D>

namespace ringbrick {

/// As sprite.frag numbers them.
enum class SpriteShape { Ball, Item, Glow, Shadow, Shard, Hoop, Bar };

/// A small flat thing, in board units.
struct Sprite {
    QVector3D center;
    float shape = 0;
    QVector2D half;
    QVector2D axis{1, 0};
    QVector4D color;  ///< With opacity.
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
