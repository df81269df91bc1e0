#pragma once

#include "engine/physics/solver.h"

namespace ringbrick {

/// Shoots one ball after another at a thin wall, with the game's own solvers, and keeps count.
class ShootingRange {
public:
    static constexpr int lanes = 6;
    static constexpr int framesPerSecond = 60;

    struct Shot {
        Vec2 start;
        Vec2 position;
        std::vector<Vec2> tested;
        std::optional<Vec2> bounce;
        bool passedThrough = false;
    };

    ShootingRange(CollisionMethod method, double speed);

    void advanceFrame();

    const World& world() const { return m_world; }
    /// The latest shot in each lane that has had one.
    const std::vector<Shot>& shots() const { return m_shots; }
    const Shot& flyingShot() const { return m_shots[m_finished % lanes]; }
    int finished() const { return m_finished; }
    int passThroughs() const { return m_passThroughs; }

private:
    void shoot();

    const Solver* m_solver;
    double m_speed;
    World m_world;
    Ball m_ball;
    int m_frame = 0;
    std::vector<Shot> m_shots;
    int m_finished = 0;
    int m_passThroughs = 0;
};

} // namespace ringbrick
