#pragma once

#include "engine/analysis/brick_survey.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// The bricks, in rising order, that share more than a sliver with another at some time.
std::vector<int> findOverlaps(const BrickSurvey& survey, SearchBudget& budget);

} // namespace ringbrick
