#pragma once

#include <algorithm>

namespace ringbrick {

constexpr int ticksPerSecond = 120;

/// Turns frames of any length into whole ticks.
class FrameClock {
public:
    /// A longer frame counts as this long, so that a stall never makes the ball jump.
    static constexpr double longestFrame = 1.0 / 30;

    /// How many ticks to run for a frame that took `seconds`.
    int ticksFor(double seconds)
    {
        m_pending += std::clamp(seconds, 0.0, longestFrame) * ticksPerSecond;
        const int ticks = static_cast<int>(m_pending);
        m_pending -= ticks;
        return ticks;
    }

    /// How far, from 0 to 1, drawing should be between the last two ticks.
    double blend() const { return m_pending; }

private:
    double m_pending = 0;
};

} // namespace ringbrick
