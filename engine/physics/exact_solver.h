#pragma once

#include "engine/physics/solver.h"

namespace ringbrick {

/// Finds the time of each flight's first contact once, and keeps it in the ball until it is due.
class ExactSolver final : public Solver {
    std::optional<Contact> move(const World& world, Ball& ball, double until,
                                std::vector<Vec2>* tested) const override;
};

} // namespace ringbrick
