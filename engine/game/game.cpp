#include "engine/game/game.h"

#include "engine/game/state_digest.h"

#include <cassert>

namespace ringbrick {

Game::Game(const Level& level, std::span<const Kind> kinds, GameOptions options)
    : m_settings(std::make_shared<LevelSettings>(level.settings())), m_options(options),
      m_solver(&Solver::of(level.collision)), m_feel(level), m_world(level, Boundary::Open),
      m_bricks(level, kinds), m_paddle(level), m_random(options.seed), m_lives(level.lives)
{
    for (int brick = 0; brick < m_world.brickCount(); ++brick)
        m_breakableLeft += m_world.isSolid(brick) && !m_bricks.kindOf(brick).indestructible ? 1 : 0;
    m_balls.reserve(mostBalls);
    m_items.reserve(mostFallingItems);
    m_bolts.reserve(mostBolts);
    m_fuses.reserve(64);
    m_events.reserve(128);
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
    for (PlayBall& ball : m_balls) {
        if (ball.heldAt)
            carry(ball, input.launch);
        else
            fly(ball, from, time());
    }
    removeGoneBalls(input.keepLives);
    for (const auto part : {&Game::runFuses, &Game::runItems, &Game::regenerate}) {
        if (!isOver())
            (this->*part)();
    }
    for (const Event& event : m_events)
        m_eventHash = StateDigest(m_eventHash).add(event.position.x, event.position.y).value();
    assert(isConsistent());
}

bool Game::isConsistent() const
{
    const auto isInPlay = [this](const PlayBall& ball) {
        const Vec2 position = ball.flight.positionAt(time());
        return !ball.gone && std::isfinite(position.x + position.y);
    };
    return m_items.size() <= mostFallingItems && m_bolts.size() <= mostBolts &&
           m_breakableLeft >= 0 && (m_phase != Phase::Serving || m_balls.empty()) &&
           (m_phase != Phase::Playing || !m_balls.empty()) &&
           std::ranges::all_of(m_balls, isInPlay);
}

void Game::removeGoneBalls(bool keepLives)
{
    if (std::erase_if(m_balls, [](const PlayBall& ball) { return ball.gone; }) == 0 ||
        !m_balls.empty() || isOver())
        return;
    m_phase = Phase::Serving;
    const bool recalled =
        std::ranges::find(m_events, EventType::BallRecalled, &Event::type) != m_events.end();
    if (recalled)
        return;
    endItems();
    if (!m_options.endless && !keepLives && --m_lives == 0)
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
    StateDigest digest(m_random.state() ^ m_eventHash);
    digest.add(m_ticks, m_score, m_lives, static_cast<int>(m_phase), m_paddle.position());
    for (const Bricks::State& brick : m_bricks.states())
        digest.add(brick.hitsLeft);
    digest.addItems(m_itemTicks);
    for (const FallingItem& item : m_items)
        digest.add(static_cast<int>(item.item), item.position.x, item.position.y);
    for (const PlayBall& ball : m_balls) {
        const Ball& flight = ball.flight;
        digest.add(flight.since, flight.origin.x, flight.origin.y, flight.velocity.x,
                   flight.velocity.y);
        digest.add(flight.nominalSpeed, ball.boost, ball.lastProgress);
    }
    return digest.value();
}

} // namespace ringbrick
