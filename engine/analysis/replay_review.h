#pragma once

#include "engine/analysis/stop_token.h"
#include "engine/game/replay.h"

namespace ringbrick {

/// What playing a replay through has shown.
struct ReplayReview {
    static constexpr std::size_t mostLosses = 200;

    bool isTrue = false; ///< It ends as it says.
    double seconds = 0;
    int livesLost = 0;
    std::vector<Vec2> losses; ///< Where the first of those went.
    bool isEndless = false;   ///< The game could not be lost, or not all the time.
};

/// When stopped, the result means nothing.
ReplayReview reviewOf(const Replay& replay, const StopToken& stop = {});

} // namespace ringbrick
