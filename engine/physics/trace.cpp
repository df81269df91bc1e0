#include "engine/physics/trace.h"

namespace ringbrick {

Ball trace(const World& world, const TraceRequest& request,
           const std::function<void(const Contact&, Vec2)>& onContact)
{
    const Solver& solver = Solver::of(request.method);
    Ball ball = Ball::launched(0, request.from, request.velocity);
    // A contact at the very end would count or not by its rounding; this leaves it out.
    const double end = request.seconds * (1 - 1e-12);
    double until = 0;
    for (std::int64_t frame = 1; until < end; ++frame) {
        until = std::min(static_cast<double>(frame) / request.framesPerSecond, end);
        while (const auto contact = solver.advance(world, ball, until)) {
            onContact(*contact, ball.velocity);
            if (contact->isTrapped)
                ball.since = request.seconds;
            if (contact->surface == Surface::Exit || contact->isTrapped)
                return ball;
        }
    }
    return ball;
}

} // namespace ringbrick
