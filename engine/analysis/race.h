#pragma once

#include "engine/analysis/powers.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// Something that the ball must do in time, and cannot. In seconds.
struct LostRace {
    double allowed = 0;
    double needed = 0; ///< At the least.
};

/// Bricks that no ball breaks, for one reason.
struct Hindered {
    std::vector<int> bricks;
    LostRace race;
};

/// What the searches for lost races work from.
struct Racecourse {
    const BrickSurvey& survey;
    const Level& level;
    const Pace& pace;
    Powers powers;
    std::vector<bool> blasted; ///< By brick: it explodes, or an explosion may reach it.
};

} // namespace ringbrick
