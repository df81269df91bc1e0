#pragma once

#include "engine/game/game.h"
#include "engine/sound/synth.h"

namespace ringbrick {

/// A sound to play now.
struct Cue {
    Sound sound = Sound::Wall;
    double pitch = 1; ///< A factor.
    double pan = 0;   ///< −1 left, +1 right.
};

/// Chooses the sounds for a game's events. Each brick broken before the next return rings a step
/// higher.
class CueMaker {
public:
    /// Call after each tick. However much happened, each sound comes at most once.
    std::vector<Cue> cuesFor(const Game& game);

private:
    int m_streak = 0;
};

} // namespace ringbrick
