#pragma once

#include "engine/analysis/brick_survey.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

// Flaws that come and go as groups move. Bricks are watched until their motions repeat together, or
// else for two minutes. Each look is followed by as long a wait as cannot hide the flaw.

struct Sighting {
    int brick = 0;
    double time = 0; ///< When it is first seen.
};

// Of a brick that a group carries. Less than `slack` does not count.
std::optional<double> firstTimeOutside(const BrickSurvey& survey, int brick, double slack,
                                       SearchBudget& budget);
std::optional<double> firstTimeInPaddlesWay(const BrickSurvey& survey, int brick, double slack,
                                            SearchBudget& budget);

/// The bricks, in rising order, that come to overlap one on another carrier.
std::vector<Sighting> findCollisions(const BrickSurvey& survey, SearchBudget& budget);

} // namespace ringbrick
