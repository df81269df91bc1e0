#pragma once

#include "engine/analysis/race.h"
#include "engine/analysis/reach.h"

namespace ringbrick {

/// A ring whose openings pass so quickly that their sides throw every ball out again.
struct FastGate {
    Barrier barrier;
    LostRace race;
};

std::vector<FastGate> findFastGates(const Racecourse& course, SearchBudget& budget);

} // namespace ringbrick
