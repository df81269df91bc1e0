#pragma once

#include "engine/game/play_session.h"
#include "engine/scene/effects.h"
#include "engine/scene/look.h"

namespace ringbrick {

/// All that one frame shows.
struct Scene {
    const Game& game;
    Pose pose;
    const Effects& effects;
    double effectTime = 0; ///< Runs on past the game's end, so that the last effects finish.
    Look look;

    /// How much of `seconds` has passed since `time`; nothing once all of it has.
    std::optional<float> shareOf(double seconds, double time) const;
    /// From 0 to 1, as it falls and lifts.
    float darkness() const;
};

/// Quick at first, from 0 to 1.
inline float easedOut(float share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

/// The colour of the item that put an effect in force.
Color colorInForce(const Game& game, Item effect);
/// The colour of an item in force that tints that thing, if there is one.
std::optional<Color> tintOf(const Game& game, Tint thing);

} // namespace ringbrick
