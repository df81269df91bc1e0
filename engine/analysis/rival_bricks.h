#pragma once

#include "engine/analysis/race.h"

namespace ringbrick {

/// Two bricks of which each grows back before the ball can get to the other.
struct Rivals : Hindered {
    int group = Plot::wholeLevel; ///< Has both, so it is never cleared.
};

/// At most one pair for the goal, and one for each trigger. `secondsBeforeRecall` is the game's.
std::vector<Rivals> findRivals(const Racecourse& course, double secondsBeforeRecall,
                               SearchBudget& budget);

} // namespace ringbrick
