#pragma once

#include <algorithm>
#include <cmath>

namespace ringbrick {

/// Says when to start each frame. A display that holds each one back until it can show it sets the
/// pace by itself; without that, frames would come as fast as they can be drawn.
class FramePacer {
public:
    /// Call as a frame has been shown. `now` is in milliseconds, and so is the wait.
    int waitForNext(double now, double refreshRate)
    {
        // A little quick, so that a display which does hold frames back never finds one missing.
        constexpr double haste = 1.02;
        const double period = 1000 / (haste * std::clamp(refreshRate, 30.0, 500.0));
        m_due = std::max(m_due + period, now);
        return static_cast<int>(m_due - now);
    }

private:
    double m_due = 0; ///< It keeps the fractions that a timer cannot.
};

} // namespace ringbrick
