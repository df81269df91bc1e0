#pragma once

#include "engine/analysis/best_walk.h"
#include "engine/analysis/problems.h"

namespace ringbrick {

/// Whether the level is lost for want of a brick that is sealed.
bool blocksTheWin(const Ending& ending, int brick);

/// The flaws of the plot and of portals, without their places. It takes out of `sealed`, which is
/// in rising order, the bricks that they account for.
std::vector<Problem> findPlotFlaws(const BrickSurvey& survey, const Ending& ending,
                                   std::vector<int>& sealed, SearchBudget& budget);

} // namespace ringbrick
