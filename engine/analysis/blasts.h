#pragma once

#include "engine/analysis/brick_survey.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// Adds to `broken` all that chains of explosions from it may break. It errs only towards more.
void spreadBlasts(const BrickSurvey& survey, std::vector<bool>& broken, SearchBudget& budget);

} // namespace ringbrick
