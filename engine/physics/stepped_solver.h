#pragma once

#include "engine/physics/solver.h"

namespace ringbrick {

/// Moves the ball in steps and looks for an overlap after each, as many small games do.
class SteppedSolver final : public Solver {
public:
    enum class Steps { Short, OnePerMove };

    explicit SteppedSolver(Steps steps) : m_steps(steps) {}

private:
    std::optional<Contact> move(const World& world, Ball& ball, double until,
                                std::vector<Vec2>* tested) const override;

    Steps m_steps;
};

} // namespace ringbrick
