#include "engine/game/game.h"

#include "engine/physics/bounce.h"

#include <bit>

namespace ringbrick {
namespace {

constexpr double secondsBeforeNudging = 10;
constexpr double secondsBeforeRecall = 30;
/// Bounds a tick's work. A ball with more contacts than this waits for the next tick.
constexpr int contactsPerTick = 2'000;
/// A serve leans this many degrees to one side, so that it does not come straight back.
constexpr double leastServeAngle = 5;
constexpr double mostServeAngle = 15;

std::uint64_t mixed(std::uint64_t hash, double value)
{
    return Random(hash ^ std::bit_cast<std::uint64_t>(value)).next();
}

std::vector<int> kindsOfBricks(const Level& level, std::span<const Kind> kinds)
{
    const KindIndex index(kinds);
    const auto numberOf = [&](const std::string& name) {
        return static_cast<int>(&index.at(name) - kinds.data());
    };
    std::vector<int> numbers;
    numbers.reserve(level.blocks.size());
    for (const Block& block : level.blocks)
        numbers.push_back(numberOf(block.kind));
    for (const Ring& ring : level.rings) {
        for (int slot = 0; slot < ring.count; ++slot) {
            const auto brick = ring.brickAt(slot);
            numbers.push_back(brick ? numberOf(brick->kind) : -1);
        }
    }
    return numbers;
}

} // namespace

Game::Game(const Level& level, std::span<const Kind> kinds, GameOptions options)
    : m_setup(std::make_shared<Setup>(
          Setup{level.settings(), {kinds.begin(), kinds.end()}, kindsOfBricks(level, kinds)})),
      m_options(options), m_solver(&Solver::of(level.collision)), m_feel(level),
      m_world(level, Boundary::Open), m_paddle(level), m_random(options.seed),
      m_hitsLeft(m_world.brickCount(), 0), m_lives(level.lives)
{
    for (int brick = 0; brick < m_world.brickCount(); ++brick) {
        if (!m_world.isSolid(brick))
            continue;
        m_hitsLeft[brick] = kindOf(brick).hits;
        m_breakableLeft += kindOf(brick).indestructible ? 0 : 1;
    }
    m_events.reserve(64);
    if (m_breakableLeft == 0)
        finish(Phase::Won, m_paddle.servePoint());
}

void Game::tick(const Input& input)
{
    m_events.clear();
    if (isOver())
        return;
    movePaddle(input);
    if (m_phase == Phase::Serving && input.launch)
        serve();
    const double from = time();
    ++m_ticks;
    for (PlayBall& ball : m_balls)
        fly(ball, from, time());
    removeGoneBalls();
    for (const Event& event : m_events)
        m_eventHash = mixed(mixed(m_eventHash, event.position.x), event.position.y);
}

void Game::addBall(Vec2 position, Vec2 heading)
{
    PlayBall ball{.lastProgress = time()};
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
        change = m_paddle.changeTowards(*input.target);
    if (change == 0)
        return;

    const double wanted = std::abs(change);
    double allowed = wanted;
    PlayBall* struck = nullptr;
    for (PlayBall& ball : m_balls) {
        const double room = m_paddle.roomBefore(ball.flight.positionAt(time()), change);
        if (room < allowed) {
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
    m_events.push_back({EventType::Launch, position});
}

void Game::fly(PlayBall& ball, double from, double until)
{
    Ball& flight = ball.flight;
    updateSpeed(ball, from);
    for (int contacts = 0; !ball.gone; ++contacts) {
        if (contacts == contactsPerTick || isOver()) {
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
            meetWorld(ball, *contact);
        else if (impact)
            meetPaddle(ball, {stop, disc.at(impact->time), impact->normal});
        else
            break;
    }
    if (!ball.gone && until - ball.lastProgress >= secondsBeforeRecall) {
        ball.gone = true;
        m_events.push_back({EventType::BallRecalled, flight.positionAt(until)});
    }
}

double Game::speedOf(const PlayBall& ball, Vec2 position) const
{
    return settings().ballSpeed() * ball.boost * m_feel.speedShareAt(position);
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

void Game::meetWorld(PlayBall& ball, const Contact& contact)
{
    if (contact.surface == Surface::Exit) {
        ball.gone = true;
        m_events.push_back({EventType::BallLost, contact.position});
        return;
    }
    if (contact.surface == Surface::Wall)
        m_events.push_back({EventType::Wall, contact.position});
    else
        damage(ball, contact);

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
        m_events.push_back({EventType::Return, contact.position});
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
        m_events.push_back({EventType::PaddleSide, contact.position});
    }
    flight.restart(contact.time, contact.position, velocity);
    ball.metPaddle = true;
    ball.lastProgress = contact.time;
}

void Game::damage(PlayBall& ball, const Contact& contact)
{
    const int brick = contact.brick;
    if (contact.crush)
        m_events.push_back({EventType::Crush, contact.position, brick});

    const Kind& kind = kindOf(brick);
    if (!kind.indestructible) {
        ball.lastProgress = contact.time;
        m_hitsLeft[brick] = contact.crush ? 0 : m_hitsLeft[brick] - 1;
    }
    if (m_hitsLeft[brick] > 0) {
        m_events.push_back({EventType::Hit, contact.position, brick});
        return;
    }
    if (contact.crush)
        ball.flight.passedUntil = -infinity; // The way is free, so the rest of the ring counts.
    m_world.remove(brick);
    m_score += kind.score;
    m_events.push_back({EventType::Break, contact.position, brick});
    if (--m_breakableLeft == 0)
        finish(Phase::Won, contact.position);
}

void Game::removeGoneBalls()
{
    if (std::erase_if(m_balls, [](const PlayBall& ball) { return ball.gone; }) == 0 ||
        !m_balls.empty() || isOver())
        return;
    m_phase = Phase::Serving;
    const bool recalled =
        std::ranges::find(m_events, EventType::BallRecalled, &Event::type) != m_events.end();
    if (!recalled && !m_options.endless && --m_lives == 0)
        finish(Phase::Lost, m_events.back().position);
}

void Game::finish(Phase outcome, Vec2 position)
{
    if (m_options.endless)
        return;
    m_phase = outcome;
    m_events.push_back({outcome == Phase::Won ? EventType::Won : EventType::Lost, position});
}

std::uint64_t Game::stateHash() const
{
    std::uint64_t hash = m_random.state() ^ m_eventHash;
    const auto add = [&hash](auto... values) {
        ((hash = mixed(hash, static_cast<double>(values))), ...);
    };
    add(m_ticks, m_score, m_lives, static_cast<int>(m_phase), m_paddle.position());
    for (const int hits : m_hitsLeft)
        add(hits);
    for (const PlayBall& ball : m_balls) {
        const Ball& flight = ball.flight;
        add(flight.since, flight.origin.x, flight.origin.y, flight.velocity.x, flight.velocity.y);
        add(flight.nominalSpeed, ball.boost, ball.lastProgress);
    }
    return hash;
}

} // namespace ringbrick
