#include "engine/game/game.h"

#include "engine/physics/brick_shape.h"

#include <cassert>

// Balls in flight, and what they meet.

namespace ringbrick {
namespace {

constexpr double secondsBeforeNudging = 10;
/// Bounds a tick's work. A ball with more contacts than this waits for the next tick.
constexpr int contactsPerTick = 2'000;
/// In a crowded world they are fewer, to about this many tests of a shape.
constexpr int testsPerTick = 1'000'000;
/// A bumper's kick wears off in steps, which each start a new flight.
constexpr int kickSteps = 12;
/// In radii, from a portal to the centre of the ball that comes out of it.
constexpr double portalClearance = 1.05;
/// Likewise to any other portal. With less, a ball could go round between two in no time at all.
constexpr double clearanceOfNextPortal = 1.5;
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
        const auto impact =
            start <= until && !m_isPaddleAway ? m_paddle.impact(disc, until - start) : std::nullopt;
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
    const double speed = settings().ballSpeed() * ball.boost * m_modifiers.speedShare *
                         m_feel.speedShareAt(position);
    if (ball.kick == 1)
        return speed;
    const double worn = std::floor((time() - ball.kickedAt) / kickSeconds * kickSteps) / kickSteps;
    return speed * (1 + (ball.kick - 1) * std::clamp(1 - worn, 0.0, 1.0));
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
    if (contact.surface == Surface::Wall)
        report(EventType::Wall, ball, contact);
    else if (!meetBrick(ball, contact, incoming))
        return;
    if (contact.isTrapped && (contact.brick < 0 || m_world.isSolid(contact.brick))) {
        ball.gone = true;
        report(EventType::BallRecalled, ball, {.position = contact.position});
    }
    // A ball that has just been freed from a pinch keeps its way out.
    if (ball.flight.burst.jams > 0)
        return;
    Vec2& velocity = ball.flight.velocity;
    if (m_modifiers.scatters || (contact.brick >= 0 && m_bricks.kindOf(contact.brick).scatters))
        velocity = Feel::scattered(velocity, contact, m_random);
    if (contact.time - ball.lastProgress >= secondsBeforeNudging)
        velocity = Feel::nudged(velocity, contact, m_random);
    velocity = m_feel.steepened(velocity, contact);
}

bool Game::meetBrick(PlayBall& ball, const Contact& contact, Vec2 incoming)
{
    const Kind& kind = m_bricks.kindOf(contact.brick);
    if (kind.portal && passPortal(ball, contact, incoming))
        return false;
    if (contact.crush)
        report(EventType::Crush, ball, contact);
    Force force = m_modifiers.pierces ? Force::Pierce : contact.crush ? Force::Crush : Force::Hit;
    if (force == Force::Hit && m_modifiers.harmlessChance > 0 &&
        m_random.between(0, 1) < m_modifiers.harmlessChance)
        force = Force::Harmless;
    strike(contact, ball.id, force);
    if (m_modifiers.blastReach > 0)
        lightFuse(contact.brick, m_modifiers.blastReach, m_ticks);
    const bool isGone = !m_world.isSolid(contact.brick);
    if (!kind.indestructible || isGone)
        ball.lastProgress = contact.time;
    if (isGone && contact.crush)
        ball.flight.passedUntil = -infinity; // The way is free, so the rest of the ring counts.
    if (isGone && m_modifiers.pierces) {
        ball.flight.velocity = normalized(incoming) * ball.flight.nominalSpeed;
        return false;
    }
    if (kind.bumper != 1) {
        ball.kick = kind.bumper;
        ball.kickedAt = time();
    }
    return true;
}

std::optional<Vec2> Game::portalExit(const World& world, const Contact& contact, Vec2 heading) const
{
    if (contact.brick < 0 || contact.crush || !m_bricks.kindOf(contact.brick).portal)
        return std::nullopt;
    const int partner = m_bricks.partnerOf(contact.brick);
    if (partner < 0 || !world.isSolid(partner))
        return std::nullopt;

    // By halving along the heading, from the portal's centre to where the ball is just clear of it.
    const BrickShape shape(world, partner, contact.time);
    const double radius = world.ballRadius();
    double inside = 0;
    double outside = shape.reach() + portalClearance * radius;
    for (int halving = 0; halving < 24; ++halving) {
        const double middle = (inside + outside) / 2;
        (shape.signedDistance(shape.center() + heading * middle) < portalClearance * radius
             ? inside
             : outside) = middle;
    }
    const Vec2 exit = shape.center() + heading * outside;
    bool isFree =
        world.keptInField(exit) == exit && m_paddle.isInFront(exit) && !m_paddle.isInLane(exit);
    searchBricks(world, exit, clearanceOfNextPortal * radius, contact.time, [&](int brick) {
        if (!isFree || !world.isSolid(brick))
            return;
        const bool leadsOn = brick != partner && m_bricks.kindOf(brick).portal;
        isFree = BrickShape(world, brick, contact.time).signedDistance(exit) >
                 (leadsOn ? clearanceOfNextPortal : 1) * radius;
    });
    return isFree ? std::optional(exit) : std::nullopt;
}

bool Game::passPortal(PlayBall& ball, const Contact& contact, Vec2 incoming)
{
    const Vec2 heading = normalized(incoming);
    const std::optional<Vec2> exit = portalExit(m_world, contact, heading);
    // Two portals can hand a ball round for ever, and no nudge would change where it comes out.
    if (!exit || contact.time - ball.lastProgress >= secondsBeforeNudging)
        return false;

    const int partner = m_bricks.partnerOf(contact.brick);
    m_bricks[contact.brick].hidden = m_bricks[partner].hidden = false;
    report(EventType::PortalIn, ball, contact);
    report(EventType::PortalOut, ball, {.position = *exit, .normal = heading, .brick = partner});
    ball.flight.restart(contact.time, *exit, heading * ball.flight.nominalSpeed);
    ball.flight.burst = {};
    return true;
}

} // namespace ringbrick
