#pragma once

#include "tests/bench/scenes.h"

#include <memory>

namespace ringbrick::bench {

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
std::unique_ptr<Simulation> solverSimulation(const Scene& scene, CollisionMethod method);

/// Each a second of real time, with a figure for each round.
struct Rates {
    std::vector<double> seconds; ///< Simulated.
    std::vector<double> contacts;
};

/// Adds one round. It leaves out the first frame, in which Box2D builds its tree of contacts.
void measure(Simulation& simulation, Rates& rates);

} // namespace ringbrick::bench
