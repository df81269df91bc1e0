#include "engine/scene/slow_moment.h"

#include "engine/physics/brick_shape.h"

namespace ringbrick {
namespace {

constexpr int foreseenTicks = 18;
/// After a win that did not come, so that a near miss does not make the game stutter.
constexpr int restingTicks = ticksPerSecond;
/// Among bricks that are stacked deeper, a look ahead could take longer than a frame.
constexpr int mostCrowdingToForesee = 1'000;

bool holdsUpTheWin(const Plot& plot, int brick)
{
    if (!plot.waitsFor(brick))
        return false;
    int group = plot.groupOf(brick);
    while (group != plot.goal() && group != Plot::wholeLevel)
        group = plot.parentOf(group);
    return group == plot.goal();
}

/// If the paddle stays where it is.
std::optional<std::int64_t> foreseenWin(Game game)
{
    for (int tick = 0; tick < foreseenTicks && !game.isOver(); ++tick)
        game.tick({});
    return game.phase() == Phase::Won ? std::optional(game.ticks()) : std::nullopt;
}

} // namespace

double SlowMoment::paceFor(const Game& game, double seconds)
{
    if (m_winTick && game.ticks() >= *m_winTick + restingTicks)
        m_winTick.reset();
    if (!m_winTick && isBallNearLastBrick(game)) {
        m_winTick = foreseenWin(game);
        m_spent = 0;
    }
    if (!m_winTick || game.ticks() >= *m_winTick)
        return 1;
    m_spent += seconds;
    return m_spent <= mostSeconds ? slowPace : 1;
}

/// Spares nearly all frames the copy.
bool SlowMoment::isBallNearLastBrick(const Game& game)
{
    const World& world = game.world();
    if (game.breakableLeft() != 1 || game.options().endless ||
        world.crowding() > mostCrowdingToForesee)
        return false;
    if (m_lastBrick < 0 || !holdsUpTheWin(game.plot(), m_lastBrick)) {
        for (m_lastBrick = 0; !holdsUpTheWin(game.plot(), m_lastBrick); ++m_lastBrick)
            assert(m_lastBrick + 1 < world.brickCount());
    }
    constexpr double ahead = 1.0 * foreseenTicks / ticksPerSecond;
    for (const double time : {game.time(), game.time() + ahead}) {
        const BrickShape shape(world, m_lastBrick, time);
        for (const PlayBall& ball : game.balls()) {
            if (shape.signedDistance(ball.flight.positionAt(game.time())) <
                world.ballRadius() + length(ball.flight.velocity) * ahead)
                return true;
        }
    }
    return false;
}

} // namespace ringbrick
