#pragma once

#include "engine/game/game.h"
#include "engine/scene/pop_ups.h"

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
        /// Of an explosion. 0 in a game where all reach equally far, whose rings are only for show.
        double blastRadius = 0;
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
    const PopUps& popUps() const { return m_popUps; }
    /// When it was last light.
    double darkSince() const { return m_darkSince; }

private:
    double blastRadiusOf(const Game& game, const PastEvent& past);

    std::deque<PastEvent> m_events;
    std::deque<Footprint> m_trail;
    PopUps m_popUps;
    double m_darkSince = 0;
    std::optional<bool> m_hasOwnReaches; ///< Found at the first explosion.
};

} // namespace ringbrick
