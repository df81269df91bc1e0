// The paddle: how it moves, serves, holds and returns.

#include "engine/game/game.h"
#include "engine/physics/bounce.h"

namespace ringbrick {

namespace {

/// A serve leans this many degrees to one side, so that it does not come straight back.
constexpr double leastServeAngle = 5;
constexpr double mostServeAngle = 15;
/// A ghostly paddle is there for this long after each move.
constexpr int ghostTicks = ticksPerSecond / 4;
/// Far past this an angle has no digits left to wrap.
constexpr double farthestTarget = 1e12;

} // namespace

// The paddle makes its whole move first and stops at any ball in its way. So it never passes over
// a ball, however far the mouse jumps, and never squeezes one against a wall.
void Game::movePaddle(const Input& input)
{
    double change = 0;
    if (input.steer != 0)
        change = m_paddle.changeFor(input.steer * settings().paddleSpeed() / ticksPerSecond);
    else if (input.target && std::isfinite(*input.target))
        change = m_paddle.changeTowards(std::clamp(*input.target, -farthestTarget, farthestTarget));
    if (change == 0 || m_modifiers.isFrozen)
        return;
    m_lastMoveTick = m_ticks;

    const double wanted = std::abs(change);
    double allowed = wanted;
    PlayBall* struck = nullptr;
    for (PlayBall& ball : m_balls) {
        const double room = m_paddle.roomBefore(ball.flight.positionAt(time()), change);
        if (room < allowed && !ball.heldAt && !m_isPaddleAway) {
            allowed = room;
            struck = &ball;
        }
    }
    m_paddle.move(std::copysign(allowed, change));
    if (!struck || struck->metPaddle)
        return;

    const Vec2 position = struck->flight.positionAt(time());
    const Vec2 normal = m_paddle.normalAt(position);
    const double distance =
        m_paddle.isRound() ? wanted * radiansPerDegree * length(position) : wanted;
    // A mouse can move at any speed; the ball takes no more from it than its own.
    const double speed = std::min(distance * ticksPerSecond, struck->flight.nominalSpeed);
    const double push = speed * std::abs(cross(normal, m_paddle.outwardAt(position)));
    if (dot(struck->flight.velocity, normal) < push)
        meetPaddle(*struck, {time(), position, normal, push});
}

void Game::hauntPaddle()
{
    const auto holds = [](const PlayBall& ball) { return ball.heldAt.has_value(); };
    const auto isWithin = [this](const PlayBall& ball) {
        const Vec2 position = ball.flight.positionAt(time());
        return length(m_paddle.nearestPoint(position) - position) < m_world.ballRadius();
    };
    const bool idles = m_modifiers.isGhostly && m_ticks - m_lastMoveTick > ghostTicks &&
                       std::ranges::none_of(m_balls, holds);
    // It does not come back around a ball.
    m_isPaddleAway = m_phase == Phase::Playing &&
                     (idles || (m_isPaddleAway && std::ranges::any_of(m_balls, isWithin)));
}

void Game::serve()
{
    const Vec2 position = m_paddle.servePoint();
    const double side = m_random.sign();
    const double lean = side * m_random.between(leastServeAngle, mostServeAngle);
    addBall(position, rotated(-m_paddle.outwardAt(position), direction(lean)));
    report(EventType::Launch, m_balls.back(), {.position = position});
}

void Game::carry(PlayBall& ball, bool launch)
{
    const Vec2 position = m_paddle.pointOnFront(*ball.heldAt);
    ball.flight.nominalSpeed = speedOf(ball, position);
    ball.flight.restart(time(), position,
                        m_paddle.returnDirection(position) * ball.flight.nominalSpeed);
    if (!launch && m_modifiers.longestHold > 0 &&
        time() - ball.lastProgress < m_modifiers.longestHold)
        return;
    ball.heldAt.reset();
    ball.lastProgress = time();
    report(EventType::Launch, ball, {.position = position});
}

void Game::meetPaddle(PlayBall& ball, const Contact& contact)
{
    Ball& flight = ball.flight;
    const Vec2 outward = m_paddle.outwardAt(contact.position);
    Vec2 velocity;
    if (m_paddle.isInFront(contact.position) && dot(flight.velocity, outward) > 0) {
        ball.kick = 1;
        ball.boost = std::min(ball.boost * settings().speedUp, settings().speedCap);
        flight.nominalSpeed = speedOf(ball, contact.position);
        velocity = m_paddle.returnDirection(contact.position) * flight.nominalSpeed;
        report(EventType::Return, ball, contact);
        if (m_modifiers.longestHold > 0)
            ball.heldAt = m_paddle.offsetOf(contact.position);
    } else if (ball.metPaddle) {
        // Back again off a wall close by: it slides off the paddle instead of rattling.
        const Vec2 along = perpendicular(contact.normal);
        const double sense =
            dot(along, flight.velocity) + slidingShare * flight.nominalSpeed * dot(along, outward);
        velocity = m_feel.steepened(along * std::copysign(flight.nominalSpeed, sense), contact);
    } else {
        velocity = m_feel.steepened(
            bounced(flight.velocity, contact.normal, contact.surfaceSpeed, flight.nominalSpeed),
            contact);
        report(EventType::PaddleSide, ball, contact);
    }
    flight.restart(contact.time, contact.position, velocity);
    flight.burst.metOutsider =
        flight.burst.lastBrick >= 0 && m_world.isCarried(flight.burst.lastBrick);
    ball.metPaddle = true;
    ball.lastProgress = contact.time;
}

} // namespace ringbrick
