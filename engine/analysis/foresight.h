#pragma once

#include "engine/game/game.h"

// What a bot can tell of a ball's flight ahead of time.

namespace ringbrick {

/// How long a straight flight takes to get level with the paddle's front.
double secondsToPaddle(const Game& game, Vec2 position, Vec2 velocity, double radius);

/// Flies a ball that changes nothing through the game's world, or a copy of it, up to its next
/// bounce; nothing once it is at the paddle. Passing a portal is no bounce.
std::optional<Contact> nextBounce(const Game& game, const World& world, Ball& ball);

/// Whether nobody can tell where the ball goes from there.
bool scattersAt(const Game& game, const Contact& contact);

/// From 1 for a shot that goes straight to what the win needs most, down to 0 for a miss. Each
/// bounce on the way makes it less.
double worthOfFlight(const Game& game, Ball ball, int bounces);

/// Whether it does good, with the numbers that it has.
bool isWanted(const FallingItem& item);

} // namespace ringbrick
