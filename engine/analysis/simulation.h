#pragma once

#include "engine/analysis/bot_report.h"
#include "engine/analysis/skill.h"
#include "engine/analysis/stop_token.h"
#include "engine/game/replay.h"

#include <atomic>

namespace ringbrick {

/// Together with the level, these alone decide the result.
struct Trial {
    Skill skill = usualSkill;
    std::uint64_t seed = 1;
    int games = 200;
};

/// How a simulation is run, and followed from another thread.
struct Harness {
    int threads = 0; ///< 0 for one per core.
    StopToken stop;  ///< The result of a stopped simulation means nothing.
    std::atomic<int>* gamesDone = nullptr;
};

BotReport simulate(const Pack& pack, const Level& level, const Trial& trial,
                   const Harness& harness = {});
/// With the usual items.
BotReport simulate(const Level& level, std::span<const Kind> kinds, const Trial& trial,
                   const Harness& harness = {});

/// One of those games, played again to be watched. `pack` has one level.
Replay replayOf(Pack pack, const Trial& trial, int game);

} // namespace ringbrick
