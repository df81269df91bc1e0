#pragma once

#include "engine/analysis/pinches.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// What can be got at without items, once every breakable brick in the way is gone. Both lists go
/// by brick number, and err only towards yes.
struct Reach {
    std::vector<bool> touched;   ///< By the ball. Not worked out for every indestructible brick.
    std::vector<bool> breakable; ///< By the ball or a chain of explosions.
};

Reach findReach(const BrickSurvey& survey, std::span<const Pinch> pinches, SearchBudget& budget);

} // namespace ringbrick
