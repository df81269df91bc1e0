#include "engine/game/run_path.h"

#include "engine/game/test_run.h"

namespace ringbrick {

RunPath pathOf(const Replay& replay, int mostPoints)
{
    return pathOf(TestRun{replay}, mostPoints);
}

RunPath pathOf(TestRun run, int mostPoints)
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
    const auto addBalls = [&](const Game& game) {
        for (const PlayBall& ball : game.balls())
            add(ball.id, ball.flight.positionAt(game.time()));
    };
    // A revision may move a ball, or take it out of play.
    for (Revision& revision : run.revisions) {
        if (revision.changesPlay)
            revision.apply = [&addBalls, apply = revision.apply](Game& game) {
                addBalls(game);
                apply(game);
                addBalls(game);
            };
    }
    Game end = run.start();
    addBalls(end);
    run.resume(end, [&](const Game& game) {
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
    addBalls(end);
    return path;
}

} // namespace ringbrick
