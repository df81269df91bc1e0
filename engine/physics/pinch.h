#pragma once

#include "engine/physics/ball.h"

namespace ringbrick {

/// Call after each bounce, with the way flown since the one before. A burst of contacts on one spot
/// would never end, so it is broken up:
///  - where a ring pushes, `contact` becomes a crush and the ball passes through that ring;
///  - between still surfaces the ball is sent out by the open side;
///  - where neither helps, the ball waits a moment, so that time goes on.
void relievePinch(Ball& ball, Contact& contact, Vec2 flown, double ballRadius);

} // namespace ringbrick
