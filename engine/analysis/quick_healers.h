#pragma once

#include "engine/analysis/race.h"

namespace ringbrick {

/// The bricks that have always regained a hit by the time that the ball is back.
std::vector<Hindered> findQuickHealers(const Racecourse& course, SearchBudget& budget);

} // namespace ringbrick
