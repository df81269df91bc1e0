#pragma once

#include "engine/analysis/brick_survey.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// The overlap that does not count.
double sliverOf(const BrickShape& first, const BrickShape& second);
bool shareMoreThanASliver(const BrickShape& first, const BrickShape& second);

/// The bricks, in rising order, that at some time share more than a sliver with another on the same
/// carrier.
std::vector<int> findOverlaps(const BrickSurvey& survey, SearchBudget& budget);

} // namespace ringbrick
