#pragma once

#include "engine/game/replay.h"

namespace ringbrick {

/// An edit of a level between two ticks of its game.
struct Revision {
    std::int64_t tick = 0; ///< How many had been played.
    int edition = 0;       ///< No other state of the level in that session has it.
    std::shared_ptr<const Pack> pack;
    bool changesPlay = true;
    /// Held here, so that a player that revises nothing is built without the code for it.
    std::function<void(Game&)> apply;
};

/// All that it takes to play a playtest again, which may be more than a replay can hold.
struct TestRun {
    /// With the level as it was at the start.
    Replay recording;
    /// What was done to the game before its first tick, if anything.
    std::function<void(Game&)> opening;
    /// In the order of their ticks.
    std::vector<Revision> revisions;

    /// The game before its first tick, and before any revision.
    Game start() const;
    /// Applies the revisions of the game's present tick.
    void revise(Game& game) const;
    /// Plays the inputs that `game`, an earlier state of this run, has yet to get. The game comes,
    /// and the observer sees it, without the revisions of its tick; it ends with them.
    void resume(Game& game, const TickObserver& observer = {}) const;
    /// Whether a ball has been in play.
    bool hasBegun() const;
    bool wasChangedInPlay() const;
    /// Nothing for a run that has an opening, or was changed in play.
    std::optional<Replay> replay() const;
};

} // namespace ringbrick
