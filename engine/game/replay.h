#pragma once

#include "engine/game/game.h"

#include <functional>

namespace ringbrick {

/// A game that was recorded under one version plays the same in every later release.
constexpr int rulesVersion = 1;

/// A day of play.
constexpr std::int64_t mostReplayTicks = std::int64_t{86'400} * ticksPerSecond;

/// Gives the input for a game's next tick.
using Pilot = std::function<Input(const Game&)>;
/// Looks at a game after a tick.
using TickObserver = std::function<void(const Game&)>;

/// Where a game stood when its recording ended.
struct GameResult {
    Phase phase = Phase::Serving;
    std::int64_t score = 0;
    int lives = 0;
    std::uint64_t stateHash = 0;

    static GameResult of(const Game& game)
    {
        return {game.phase(), game.score(), game.lives(), game.stateHash()};
    }
    bool operator==(const GameResult&) const = default;
};

/// The same input for a number of ticks.
struct InputRun {
    Input input;
    int ticks = 1;

    bool operator==(const InputRun&) const = default;
};

/// All that it takes to play a game again.
struct Replay {
    Pack pack; ///< Of one level.
    GameOptions options;
    std::vector<InputRun> inputs;
    GameResult result;
    int rules = rulesVersion;

    /// The game before its first tick.
    Game start() const { return {pack, pack.levels.front(), options}; }
    /// The game after the last input, under today's rules.
    Game run(const TickObserver& observer = {}) const;
    /// Plays the inputs that `game`, an earlier state of this game, has yet to get.
    void resume(Game& game, const TickObserver& observer = {}) const;
    /// Gives the recorded inputs, at whatever tick it is asked.
    Pilot pilot() const;
    /// Adds one tick's input.
    void record(const Input& input);
    /// Forgets the inputs after the first `keptTicks`.
    void truncate(std::int64_t keptTicks);
    std::int64_t ticks() const;

    bool operator==(const Replay&) const = default;
};

} // namespace ringbrick
