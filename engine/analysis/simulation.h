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
    /// Whether a game goes on past its last life, which difficulty needs and nothing else does.
    bool playsOn = true;
};

/// Follows one game, on the thread that plays it.
class Onlooker {
public:
    virtual ~Onlooker() = default;
    /// After each tick that has events.
    virtual void noteTick(const Game& game) = 0;
    /// Once, when the game is won, has cost the level's last life, or is given up.
    virtual void finish(const Game& game, const BotGame& result) = 0;
};

/// How a simulation is run, and followed from another thread.
struct Harness {
    int threads = 0; ///< 0 for one per core.
    StopToken stop;  ///< The result of a stopped simulation means nothing.
    std::atomic<int>* gamesDone = nullptr;
    /// Asked at the start of each game, on any of the threads.
    std::function<std::unique_ptr<Onlooker>(const Game&)> lookOn;
};

BotReport simulate(const Pack& pack, const Level& level, const Trial& trial,
                   const Harness& harness = {});
/// With the usual items.
BotReport simulate(const Level& level, std::span<const Kind> kinds, const Trial& trial,
                   const Harness& harness = {});

/// One of those games, played again to be watched. `pack` has one level.
Replay replayOf(Pack pack, const Trial& trial, int game);

} // namespace ringbrick
