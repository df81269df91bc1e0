#pragma once

#include "engine/analysis/brick_survey.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// Where the `walls` among the bricks of these turning rings shut out the centre of a ball at every
/// moment. A gate that the ball fits through opens the whole circle, as it comes round to every
/// place.
std::vector<Band> ringBarriers(const BrickSurvey& survey, const std::vector<bool>& walls,
                               std::span<const int> rings, double ballRadius, SearchBudget& budget);

} // namespace ringbrick
