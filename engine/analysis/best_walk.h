#pragma once

#include "engine/analysis/walk.h"

namespace ringbrick {

/// How far a level can be played.
struct Ending {
    Walk walk;                  ///< One that wins, if any does.
    std::vector<bool> canClear; ///< By group: on any walk.
};

/// Walls that come later make it matter which group is cleared first, so the orders are tried.
Ending findEnding(const BrickSurvey& survey, const Level& level, std::span<const Pinch> pinches,
                  SearchBudget& budget);

/// The furthest that the plot can get if each of `groups` has a brick that never breaks.
Plot plotWithout(const BrickSurvey& survey, const Level& level, std::span<const Pinch> pinches,
                 std::span<const int> groups, SearchBudget& budget);

/// The bricks that a win needs, and that walls seal off if a player leaves them until last. In
/// rising order. Once the budget is spent it finds no more.
std::vector<int> findDeadEnds(const BrickSurvey& survey, const Level& level,
                              std::span<const Pinch> pinches, SearchBudget& budget);

} // namespace ringbrick
