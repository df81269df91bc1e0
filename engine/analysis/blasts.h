#pragma once

#include "engine/analysis/brick_survey.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// Adds to `broken` all of `breakables` that chains of explosions from it may break. It errs only
/// towards more.
void spreadBlasts(const BrickSurvey& survey, const std::vector<bool>& breakables,
                  std::vector<bool>& broken, SearchBudget& budget);

} // namespace ringbrick
