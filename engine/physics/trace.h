#pragma once

#include "engine/physics/solver.h"

#include <functional>

namespace ringbrick {

struct TraceRequest {
    Vec2 from;
    Vec2 velocity; ///< Not zero; its length is the nominal speed.
    double seconds = 0;
    double framesPerSecond = 60;
    CollisionMethod method = CollisionMethod::Exact;
};

/// Flies one ball through `world`, in which nothing breaks and no rule of feel applies. Calls
/// `onContact` with each contact and the velocity after it, and returns the ball at the end. One
/// that is trapped stays where it is.
Ball trace(const World& world, const TraceRequest& request,
           const std::function<void(const Contact&, Vec2)>& onContact);

} // namespace ringbrick
