#pragma once

#include "engine/game/replay.h"

#include <vector>

namespace ringbrick {

struct TestRun;

/// Where the balls of a game went.
struct RunPath {
    std::vector<std::vector<Vec2>> flights; ///< For each ball, from bounce to bounce.
    std::vector<Vec2> losses;
};

/// Only the first `mostPoints` bounces are kept.
RunPath pathOf(const Replay& replay, int mostPoints = 20'000);
RunPath pathOf(TestRun run, int mostPoints = 20'000);

} // namespace ringbrick
