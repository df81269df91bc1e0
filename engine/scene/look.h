#pragma once

#include "engine/scene/camera.h"

namespace ringbrick {

/// The viewer's choices of how a game is drawn. None changes the game.
struct Look {
    Projection projection = Projection::Perspective;
    bool reducedMotion = false;   ///< Nothing moves or flashes but what is in play.
    bool collisionShapes = false; ///< Outlines, hidden bricks' too, and the normals of contacts.
};

} // namespace ringbrick
