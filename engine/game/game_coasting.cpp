// Passing over ticks in which nothing happens, which are 19 in 20.
//
// A flight is computed from its start, and the solver knows its next contact. So while the balls
// and items are short of the paddle's lane and no timer is due, a tick only counts, moves the
// paddle and lets items fall. Each bound below errs towards an ordinary tick, and coast() does
// the sums that tick() would, so the game comes out the same bit for bit.

#include "engine/game/game.h"
#include "engine/game/item_effects.h"

#include <cassert>

namespace ringbrick {
namespace {

/// Covers the rounding of times and depths.
constexpr double spareSeconds = 1e-6;
constexpr double spareDepthShare = 1e-9;

/// Until a straight flight is as far out as `depth`; 0 if it is now.
double secondsAbove(const Paddle& paddle, double depth, Vec2 position, Vec2 velocity)
{
    depth *= 1 - spareDepthShare;
    if (paddle.isRound())
        return depth > 0 && dot(position, position) < square(depth)
                   ? timeToLeaveCircle({position, velocity}, depth)
                   : 0;
    if (position.y >= depth)
        return 0;
    return velocity.y > 0 ? (depth - position.y) / velocity.y : infinity;
}

} // namespace

double Game::quietSecondsOf(const PlayBall& ball, double now) const
{
    const Ball& flight = ball.flight;
    const double untilContact = flight.next.time - now;
    if (untilContact <= 0 || ball.heldAt || ball.metPaddle || flight.since > now ||
        (ball.kick != 1 && now - ball.kickedAt < kickSeconds + spareSeconds))
        return 0;
    const Vec2 position = flight.positionAt(now);
    const double speed = speedOf(ball, position);
    if (speed != flight.nominalSpeed ||
        m_feel.unstalled(flight.velocity, position, speed) != flight.velocity)
        return 0;
    return std::min({untilContact, ball.lastProgress + secondsBeforeRecall - now,
                     m_feel.secondsAtOneSpeed(position, flight.velocity),
                     secondsAbove(m_paddle, m_paddle.frontDepth() - m_world.ballRadius(), position,
                                  flight.velocity)});
}

double Game::quietSecondsOf(const FallingItem& item, double travel) const
{
    const Arena& arena = m_world.arena();
    const double radius = itemRadius();
    const double laneDepth = m_paddle.frontDepth() - radius;
    // It falls straight out, so it leaves the arena nowhere else, and keeps its place along the
    // lane.
    if (!arena.contains(item.position, -0.99 * radius))
        return 0;
    const double width = arena.isRound() ? 90 * radius / laneDepth : radius;
    const bool passesBy =
        length(item.position) > radius &&
        std::abs(m_paddle.offsetOf(item.position)) > m_paddle.halfSpan() + travel + width;
    const double edge = arena.isRound() ? arena.radius : arena.height;
    return secondsAbove(m_paddle, passesBy ? edge + 0.99 * radius : laneDepth, item.position,
                        item.velocity);
}

int Game::quietTicks(int most, double travel) const
{
    if (isOver() || !m_fuses.empty() || !m_arriving.empty() || m_modifiers.isGhostly ||
        m_isPaddleAway || m_modifiers.widthShare != m_paddle.widthShare() ||
        m_modifiers.hasShield != (m_world.boundary() == Boundary::Closed))
        return 0;
    const double now = time();
    double seconds = std::min(m_nextRegeneration - now, (most + 1.0) / ticksPerSecond);
    for (const PlayBall& ball : m_balls) {
        seconds = std::min(seconds, quietSecondsOf(ball, now));
        if (seconds * ticksPerSecond < 1)
            return 0;
    }
    for (const Ball& bolt : m_bolts)
        seconds = std::min(seconds, bolt.next.time - now);
    for (const FallingItem& item : m_items)
        seconds = std::min(seconds, quietSecondsOf(item, travel));
    if (seconds * ticksPerSecond < 1)
        return 0;
    for (std::size_t row = 0; m_isAnyInForce && row < effectTable.size(); ++row) {
        if (m_itemTicks[row] == 0)
            continue;
        most = std::min(most, m_itemTicks[row] - 1);
        if (const EffectCode& code = codeOf(effectTable[row].item); code.run)
            most = std::min(most, code.idleTicks ? code.idleTicks(*this, m_doses[row].amount) : 0);
    }
    return std::min(most, static_cast<int>((seconds - spareSeconds) * ticksPerSecond));
}

void Game::coast(int ticks, std::span<const double> targets)
{
    assert(ticks > 0 && ticks == quietTicks(ticks, 0) && !targets.empty());
    m_events.clear();
    for (int tick = 0; tick < ticks && !m_modifiers.isFrozen; ++tick) {
        const int last = static_cast<int>(targets.size()) - 1;
        const double before = m_paddle.position();
        const double change = m_paddle.changeTowards(targets[std::min(tick, last)]);
        if (change != 0) {
            m_paddle.move(change);
            m_lastMoveTick = m_ticks + tick;
        }
        // It has settled, though perhaps with a change that is too small to show.
        if (tick >= last && m_paddle.position() == before) {
            m_lastMoveTick = change != 0 ? m_ticks + ticks - 1 : m_lastMoveTick;
            break;
        }
    }
    m_ticks += ticks;
    for (FallingItem& item : m_items) {
        const Vec2 step = item.velocity / ticksPerSecond;
        for (int tick = 0; tick < ticks; ++tick)
            item.position = item.position + step;
    }
    if (m_isAnyInForce) {
        for (int& left : m_itemTicks)
            left = std::max(left - ticks, 0);
    }
    assert(isConsistent());
}

} // namespace ringbrick
