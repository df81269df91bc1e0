#pragma once

#include "engine/analysis/pinches.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// A band that no ball's centre crosses while a wall stands, though it has openings.
struct Barrier {
    int wall = 0;
    int carrier = stillBody; ///< Seen from this, it stands still.
    Vec2 center;
    double inner = 0;
    double outer = 0;

    bool operator==(const Barrier&) const = default;
};

/// What shapes the ball's way at one point of the plot, once every breakable brick is gone.
struct ReachStage {
    std::vector<bool> walls;                  ///< By brick: it is sure to stand in the way.
    std::vector<std::pair<int, int>> portals; ///< In and out.
    std::vector<int> starts;                  ///< The ball may be at one of these bricks already.
    std::vector<Barrier> barriers;

    bool operator==(const ReachStage&) const = default;
};

/// What the ball can get at, or could if the brick were there. Both lists go by brick number, and
/// err only towards yes. They are not worked out for every indestructible brick.
struct Reach {
    std::vector<bool> touched; ///< As if no cage moved.
    std::vector<bool> exposed;
};

/// Whether a ball breaks it, if only a piercing one.
inline bool canEverBreak(const Kind& kind)
{
    return !kind.indestructible || kind.soft;
}

Reach findReach(const BrickSurvey& survey, const ReachStage& stage, std::span<const Pinch> pinches,
                SearchBudget& budget);

} // namespace ringbrick
