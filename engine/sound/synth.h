#pragma once

#include <vector>

namespace ringbrick {

enum class Sound {
    Launch,
    Paddle,
    Wall,
    Hit,
    Clank,
    Break,
    Explosion,
    Item,
    Loss,
    Win,
    GameOver,
    Cleared,
    Arrival,
    Vanishing,
    Growth,
    Portal,
    Bumper,
    ExtraLife,
    Harm
};
constexpr int soundCount = static_cast<int>(Sound::Harm) + 1;

constexpr int synthRate = 48'000; ///< Samples a second.

/// Mono samples from −1 to 1 that start and end in silence.
std::vector<float> synthesise(Sound sound);

} // namespace ringbrick
