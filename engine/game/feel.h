#pragma once

#include "engine/game/random.h"
#include "engine/level/level.h"
#include "engine/physics/ball.h"

namespace ringbrick {

/// The rules that bend physics for the sake of play.
class Feel {
public:
    explicit Feel(const LevelSettings& level);

    /// The share of the full speed that a ball has at `position`.
    double speedShareAt(Vec2 position) const;
    /// How long that share is sure to hold along a straight flight.
    double secondsAtOneSpeed(Vec2 position, Vec2 velocity) const;

    /// Turns a velocity that is too shallow to the bound, but never into the surface just left.
    Vec2 steepened(Vec2 velocity, const Contact& contact) const;

    /// A small turn that breaks a loop, never into the surface just left.
    static Vec2 nudged(Vec2 velocity, const Contact& contact, Random& random);

    /// Any direction away from the surface just left.
    static Vec2 scattered(Vec2 velocity, const Contact& contact, Random& random);
    /// Replaces a velocity near zero or not finite by one of `speed` towards the arena's centre.
    Vec2 unstalled(Vec2 velocity, Vec2 position, double speed) const;

private:
    Arena m_arena;
    double m_rimSpeed;
    Vec2 m_shallowBound; ///< Cosine and sine of the least angle.
};

} // namespace ringbrick
