#pragma once

#include "engine/analysis/best_walk.h"
#include "engine/analysis/problems.h"

namespace ringbrick {

/// What keeps a level from being won though the ball has a way to every brick: it comes too late,
/// or only once the paddle has missed it. Bricks that `ending` has sealed are left out.
std::vector<Problem> findHindrances(const BrickSurvey& survey, const Level& level,
                                    std::span<const Pinch> pinches, const Ending& ending,
                                    SearchBudget& budget);

} // namespace ringbrick
