#include "engine/game/game.h"

#include "engine/physics/bounce.h"

#include <cassert>

// The paddle and the balls.

namespace ringbrick {
namespace {

constexpr double secondsBeforeNudging = 10;
constexpr double secondsBeforeRecall = 30;
/// Bounds a tick's work. A ball with more contacts than this waits for the next tick.
constexpr int contactsPerTick = 2'000;
/// In a crowded world they are fewer, to about this many tests of a shape.
constexpr int testsPerTick = 1'000'000;
/// A serve leans this many degrees to one side, so that it does not come straight back.
constexpr double leastServeAngle = 5;
constexpr double mostServeAngle = 15;
constexpr double slowShare = 0.7;
constexpr double fastShare = 1.35;
constexpr double longestHoldSeconds = 3;
/// Far past this an angle has no digits left to wrap.
constexpr double farthestTarget = 1e12;

} // namespace

void Game::addBall(Vec2 position, Vec2 heading)
{
    PlayBall ball{.id = m_ballsSoFar++, .lastProgress = time()};
    ball.flight = Ball::launched(time(), position, normalized(heading) * speedOf(ball, position));
    ball.flight.nominalSpeed = speedOf(ball, position);
    m_balls.push_back(ball);
    if (m_phase == Phase::Serving)
        m_phase = Phase::Playing;
}

// The paddle makes its whole move first and stops at any ball in its way. So it never passes over
// a ball, however far the mouse jumps, and never squeezes one against a wall.
void Game::movePaddle(const Input& input)
{
    double change = 0;
    if (input.steer != 0)
        change = m_paddle.changeFor(input.steer * settings().paddleSpeed() / ticksPerSecond);
    else if (input.target && std::isfinite(*input.target))
        change = m_paddle.changeTowards(std::clamp(*input.target, -farthestTarget, farthestTarget));
    if (change == 0)
        return;

    const double wanted = std::abs(change);
    double allowed = wanted;
    PlayBall* struck = nullptr;
    for (PlayBall& ball : m_balls) {
        const double room = m_paddle.roomBefore(ball.flight.positionAt(time()), change);
        if (room < allowed && !ball.heldAt) {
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
    if (!launch && has(Item::Sticky) && time() - ball.lastProgress < longestHoldSeconds)
        return;
    ball.heldAt.reset();
    ball.lastProgress = time();
    report(EventType::Launch, ball, {.position = position});
}

void Game::report(EventType type, const PlayBall& ball, const Contact& contact)
{
    m_events.push_back({type, contact.position, contact.brick, ball.id, contact.normal});
}

void Game::replanFlights()
{
    for (PlayBall& ball : m_balls)
        ball.flight.redirect(time(), ball.flight.velocity);
    for (Ball& bolt : m_bolts)
        bolt.redirect(time(), bolt.velocity);
}

void Game::fly(PlayBall& ball, double from, double until)
{
    Ball& flight = ball.flight;
    assert(!ball.heldAt && from < until);
    updateSpeed(ball, from);
    for (int contacts = 0; !ball.gone && !ball.heldAt; ++contacts) {
        if (contacts == contactsPerTick || contacts * m_world.crowding() > testsPerTick ||
            isOver()) {
            flight.restart(until, flight.positionAt(from), flight.velocity);
            return;
        }
        const double start = std::max(from, flight.since);
        const FlyingDisc disc{flight.positionAt(start), flight.velocity, m_world.ballRadius()};
        if (ball.metPaddle && start == from && contacts == 0 && !m_paddle.isInLane(disc.position))
            ball.metPaddle = false;
        const auto impact = start <= until ? m_paddle.impact(disc, until - start) : std::nullopt;
        const double stop = impact ? std::min(start + impact->time, until) : until;
        if (const auto contact = m_solver->advance(m_world, flight, stop))
            meetWorld(ball, *contact, disc.velocity);
        else if (impact)
            meetPaddle(ball, {stop, disc.at(impact->time), impact->normal});
        else
            break;
    }
    if (!ball.gone && until - ball.lastProgress >= secondsBeforeRecall) {
        ball.gone = true;
        report(EventType::BallRecalled, ball, {.position = flight.positionAt(until)});
    }
}

double Game::speedOf(const PlayBall& ball, Vec2 position) const
{
    const double byItems = (has(Item::Slow) ? slowShare : 1) * (has(Item::Fast) ? fastShare : 1);
    return settings().ballSpeed() * ball.boost * byItems * m_feel.speedShareAt(position);
}

void Game::updateSpeed(PlayBall& ball, double now)
{
    Ball& flight = ball.flight;
    const Vec2 position = flight.positionAt(now);
    const double speed = speedOf(ball, position);
    const Vec2 velocity =
        m_feel.unstalled(flight.velocity * (speed / flight.nominalSpeed), position, speed);
    if (velocity != flight.velocity)
        flight.redirect(now, velocity);
    flight.nominalSpeed = speed;
}

void Game::meetWorld(PlayBall& ball, const Contact& contact, Vec2 incoming)
{
    if (contact.surface == Surface::Exit) {
        ball.gone = true;
        report(EventType::BallLost, ball, contact);
        return;
    }
    if (contact.surface == Surface::Wall) {
        report(EventType::Wall, ball, contact);
    } else {
        if (contact.crush)
            report(EventType::Crush, ball, contact);
        strike(contact, ball.id, contact.crush || has(Item::Pierce));
        if (has(Item::Bomb))
            lightFuse(contact.brick);
        if (!m_bricks.kindOf(contact.brick).indestructible)
            ball.lastProgress = contact.time;
        if (!m_world.isSolid(contact.brick) && contact.crush)
            ball.flight.passedUntil = -infinity; // The way is free, so the rest of the ring counts.
        if (!m_world.isSolid(contact.brick) && has(Item::Pierce)) {
            ball.flight.velocity = normalized(incoming) * ball.flight.nominalSpeed;
            return;
        }
    }

    if (contact.isTrapped && (contact.brick < 0 || m_world.isSolid(contact.brick))) {
        ball.gone = true;
        report(EventType::BallRecalled, ball, {.position = contact.position});
    }
    // A ball that has just been freed from a pinch keeps its way out.
    if (ball.flight.burst.jams > 0)
        return;
    Vec2& velocity = ball.flight.velocity;
    if (contact.time - ball.lastProgress >= secondsBeforeNudging)
        velocity = Feel::nudged(velocity, contact, m_random);
    velocity = m_feel.steepened(velocity, contact);
}

void Game::meetPaddle(PlayBall& ball, const Contact& contact)
{
    Ball& flight = ball.flight;
    const Vec2 outward = m_paddle.outwardAt(contact.position);
    Vec2 velocity;
    if (m_paddle.isInFront(contact.position) && dot(flight.velocity, outward) > 0) {
        ball.boost = std::min(ball.boost * settings().speedUp, settings().speedCap);
        flight.nominalSpeed = speedOf(ball, contact.position);
        velocity = m_paddle.returnDirection(contact.position) * flight.nominalSpeed;
        report(EventType::Return, ball, contact);
        if (has(Item::Sticky))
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
