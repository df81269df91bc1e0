#pragma once

#include "engine/physics/ball.h"
#include "engine/physics/world.h"

namespace ringbrick {

/// Call after each bounce, with the way flown since the one before. A burst of contacts on one spot
/// would never end, so it is broken up:
///  - where a body pushes it against something else, `contact` becomes a crush. The ball passes
///    through a ring that stays in place. It pops out beside a group's brick, or else is trapped;
///  - between surfaces that keep their distance, the ball is sent out by the open side;
///  - where neither helps, the ball waits a moment, so that time goes on. Among moving groups it
///    is trapped.
void relievePinch(const World& world, Ball& ball, Contact& contact, Vec2 flown);

} // namespace ringbrick
