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

} // namespace ringbrick
