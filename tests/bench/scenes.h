#pragma once

#include "engine/level/level.h"

namespace ringbrick::bench {

constexpr double framesPerSecond = 60;

struct Scene {
    struct Start {
        Vec2 position;
        Vec2 velocity;
    };

    std::string name;
    Level level;
    std::vector<Start> balls;
};

std::vector<Scene> physicsScenes();

/// That many groups of ten bricks, with motions of every type that take 2 to 4 seconds over `pace`.
Scene groupsScene(int groups, int balls, int pace = 1);
/// Rows of 50 bricks, each of which moves on its own.
Scene waveScene(int bricks, int balls);

} // namespace ringbrick::bench
