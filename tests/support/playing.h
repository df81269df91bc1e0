#pragma once

#include "engine/game/game.h"

namespace ringbrick::test {

/// A game with a ball already in flight. It is endless, so it needs no breakable brick.
Game gameWithBall(const Level& level, Vec2 position, Vec2 heading, std::uint64_t seed = 1);

/// Ticks until an event of that type, and returns it; nothing if `seconds` pass first.
std::optional<Event> playUntil(Game& game, EventType type, double seconds, const Input& input = {});

/// Keeps the paddle where the first ball is heading, `offset` from its middle, and serves at once.
Input followBall(const Game& game, double offset = 0);

int countOf(const Game& game, EventType type);
const Ball& firstBall(const Game& game);

} // namespace ringbrick::test
