#pragma once

#include "engine/analysis/brick_survey.h"

namespace ringbrick {

/// A turning ring that passes something else with less room than a ball needs. Those that groups
/// carry do not count, as they let no ball through.
struct Pinch {
    int ring = 0;
    bool againstWall = false; ///< Or against a hard brick of a moving group.
    /// Some of the bricks that it passes, the hard ones first.
    std::vector<int> against;
};

/// Whether a brick would outlast a ball that is squeezed against it.
bool isHard(const Kind& kind);

std::vector<Pinch> findPinches(const BrickSurvey& survey);

} // namespace ringbrick
