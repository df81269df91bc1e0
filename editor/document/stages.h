#pragma once

#include "engine/level/pack.h"
#include <set>

namespace ringbrick {

/// A level as it stands once some of its groups have been cleared.
struct Stage {
    std::string trigger; ///< The group whose clearing begins it; empty for the start.
    std::set<std::string, std::less<>> absent; ///< Groups with nothing in sight.
    std::set<std::string, std::less<>>
        cleared; ///< Of these, at most walls and optional bricks are left.
};

/// The start, and a stage for each group that others wait for, in an order that play can take.
/// Empty for a level without a plot.
std::vector<Stage> stagesOf(const Level& level, std::span<const Kind> kinds);

/// A level that starts as this one stands in that stage.
Level startedIn(Level level, std::span<const Kind> kinds, const Stage& stage);

} // namespace ringbrick
