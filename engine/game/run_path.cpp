#include "engine/game/run_path.h"

namespace ringbrick {

RunPath pathOf(const Replay& replay, int mostPoints)
{
    RunPath path;
    const auto add = [&](int ball, Vec2 point) {
        if (mostPoints == 0)
            return;
        --mostPoints;
        if (ball >= std::ssize(path.flights))
            path.flights.resize(ball + 1);
        path.flights[ball].push_back(point);
    };
    const Game end = replay.run([&](const Game& game) {
        for (const Event& event : game.events()) {
            if (event.ball >= 0)
                add(event.ball, event.position);
            if (event.type == EventType::BallLost)
                path.losses.push_back(event.position);
        }
        // A ball split off another starts without an event.
        for (const PlayBall& ball : game.balls()) {
            if (ball.id >= std::ssize(path.flights))
                add(ball.id, ball.flight.origin);
        }
    });
    for (const PlayBall& ball : end.balls())
        add(ball.id, ball.flight.positionAt(end.time()));
    return path;
}

} // namespace ringbrick
