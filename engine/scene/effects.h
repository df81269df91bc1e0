#pragma once

#include "engine/game/game.h"

#include <deque>

namespace ringbrick {

/// The recent past of a game, as far as it still shows. Each event's look follows from its age
/// alone, so effects pause, slow down and rewind with the game.
class Effects {
public:
    struct PastEvent {
        double time = 0;
        Event event;
        Color color; ///< Of the event's brick.
        Vec2 brickCenter;
        double brickReach = 0;
        double brickThickness = 0;
    };

    /// Where a ball was at a tick.
    struct Footprint {
        double time = 0;
        Vec2 position;
        Vec2 velocity;
    };

    static constexpr double eventSeconds = 0.8;
    static constexpr double trailSeconds = 0.16;

    /// Call after each tick.
    void observe(const Game& game);
    void forgetAfter(double time);

    const std::deque<PastEvent>& events() const { return m_events; }
    const std::deque<Footprint>& trail() const { return m_trail; }

private:
    std::deque<PastEvent> m_events;
    std::deque<Footprint> m_trail;
};

} // namespace ringbrick
