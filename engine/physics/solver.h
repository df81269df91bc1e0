#pragma once

#include "engine/physics/ball.h"
#include "engine/physics/world.h"

namespace ringbrick {

/// A way of moving a ball through a world. Solvers keep no state; it is all in the Ball.
class Solver {
public:
    static const Solver& of(CollisionMethod method);

    /// Moves the ball up to its first contact before `until`, bounces it and returns the contact.
    /// Call again until nothing is returned. `tested` collects the positions that were examined.
    std::optional<Contact> advance(const World& world, Ball& ball, double until,
                                   std::vector<Vec2>* tested = nullptr) const
    {
        if (until < ball.next.time)
            return std::nullopt;
        return move(world, ball, until, tested);
    }

    virtual ~Solver() = default;

private:
    virtual std::optional<Contact> move(const World& world, Ball& ball, double until,
                                        std::vector<Vec2>* tested) const = 0;
};

} // namespace ringbrick
