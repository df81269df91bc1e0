#pragma once

#include "engine/game/game.h"

namespace ringbrick {

/// Slows the clock while a ball is about to take the last brick that the win needs. It looks ahead
/// on a copy of the game, so play is as it would have been.
class SlowMoment {
public:
    static constexpr double slowPace = 0.25;
    /// Real ones, however slowly the frames come.
    static constexpr double mostSeconds = 0.7;

    /// The factor on the pace of a frame that took that many real seconds.
    double paceFor(const Game& game, double seconds);

private:
    bool isBallNearLastBrick(const Game& game);

    int m_lastBrick = -1;
    std::optional<std::int64_t> m_winTick; ///< As it was last foreseen.
    double m_spent = 0;
};

} // namespace ringbrick
