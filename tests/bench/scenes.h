#pragma once

#include "engine/level/level.h"

#include <memory>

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

/// A scene in motion. The arena is closed, nothing breaks, and each ball keeps its speed.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Each frame is its own call to the engine, after which every ball's position is read.
    virtual void advance(int frames) = 0;

    std::vector<Vec2> positions;
    std::int64_t contacts = 0; ///< Bounces so far.
};

std::unique_ptr<Simulation> box2dSimulation(const Scene& scene);

} // namespace ringbrick::bench
