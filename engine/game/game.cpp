#include "engine/game/game.h"

#include "engine/game/sprouts.h"
#include "engine/game/state_digest.h"
#include "engine/level/limits.h"

#include <cassert>

namespace ringbrick {

namespace {

std::shared_ptr<const Sprouts> sharedSprouts(const Level& level, std::span<const Kind> kinds)
{
    std::optional<Sprouts> sprouts = Sprouts::of(level, kinds);
    return sprouts ? std::make_shared<const Sprouts>(std::move(*sprouts)) : nullptr;
}

std::shared_ptr<const LevelSettings> dressed(LevelSettings level, const PackInfo& info)
{
    level.face = level.face.over(info.face);
    return std::make_shared<const LevelSettings>(std::move(level));
}

} // namespace

Game::Game(const Pack& pack, const Level& level, GameOptions options)
    : Game(pack, pack.kinds, level, options, sharedSprouts(level, pack.kinds))
{
}

Game::Game(const Level& level, std::span<const Kind> kinds, GameOptions options)
    : Game({}, kinds, level, options, sharedSprouts(level, kinds))
{
}

Game::Game(const PackInfo& info, std::span<const Kind> kinds, const Level& level,
           GameOptions options, const std::shared_ptr<const Sprouts>& sprouts)
    : m_settings(dressed(level, info)), m_options(options), m_solver(&Solver::of(level.collision)),
      m_feel(level), m_world(sprouts ? sprouts->level : level, Boundary::Open),
      m_bricks(sprouts ? sprouts->level : level, kinds, ItemSet(info.items)),
      m_plot(sprouts ? sprouts->level : level, KindIndex(kinds)), m_sprouts(sprouts),
      m_designedBlocks(static_cast<int>(level.blocks.size())), m_paddle(level),
      m_random(options.seed), m_lives(level.lives), m_extraLifeEvery(info.extraLifeEvery)
{
    m_balls.reserve(mostBalls);
    m_items.reserve(mostFallingItems);
    m_bolts.reserve(mostBolts);
    m_fuses.reserve(64);
    m_events.reserve(128);
    for (const int brick : m_bricks.regenerating()) {
        if (m_bricks.kindOf(brick).mostHits() > m_bricks[brick].hitsLeft)
            healLater(brick);
    }
    startPlot();
}

int Game::designedNumber(int brick) const
{
    const int blocks = static_cast<int>(m_world.blocks().size());
    if (brick < m_designedBlocks)
        return brick;
    return brick < blocks ? -1 : brick - blocks + m_designedBlocks;
}

void Game::tick(const Input& input)
{
    m_events.clear();
    if (isOver())
        return;
    m_keepsLives = input.keepLives;
    movePaddle(input);
    if (m_modifiers.isGhostly || m_isPaddleAway)
        hauntPaddle();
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
    removeGoneBalls();
    if (!isOver() && !m_fuses.empty())
        runFuses();
    if (!isOver())
        runItems();
    if (!isOver() && !m_growing.empty())
        runGrowth();
    if (!isOver() && !m_arriving.empty())
        runArrivals();
    if (!isOver())
        regenerate();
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
           (isOver() || m_growing.empty()) && (m_phase != Phase::Serving || m_balls.empty()) &&
           (m_phase != Phase::Playing || !m_balls.empty()) &&
           std::ranges::all_of(m_balls, isInPlay);
}

void Game::removeGoneBalls()
{
    if (std::erase_if(m_balls, [](const PlayBall& ball) { return ball.gone; }) == 0 ||
        !m_balls.empty() || isOver())
        return;
    m_phase = Phase::Serving;
    const bool recalled =
        std::ranges::find(m_events, EventType::BallRecalled, &Event::type) != m_events.end();
    if (!recalled)
        loseLife(m_events.back().position);
}

void Game::loseLife(Vec2 position)
{
    assert(m_balls.empty());
    m_phase = Phase::Serving;
    endItems();
    m_livesNeeded = std::max(m_livesNeeded, ++m_livesLost - m_livesGained + 1);
    if (!m_options.endless && !m_keepsLives && --m_lives == 0)
        finish(Phase::Lost, position);
}

void Game::gainLives(std::int64_t count)
{
    constexpr std::int64_t mostCounted = std::numeric_limits<int>::max();
    m_lives = static_cast<int>(std::min<std::int64_t>(m_lives + count, limits::lives));
    m_livesGained = static_cast<int>(std::min(m_livesGained + count, mostCounted));
}

void Game::addScore(std::int64_t points, Vec2 position)
{
    const std::int64_t before = m_options.earlierScore + m_score;
    m_score += points;
    if (m_extraLifeEvery <= 0)
        return;
    const std::int64_t earned = (before + points) / m_extraLifeEvery - before / m_extraLifeEvery;
    if (earned <= 0)
        return;
    gainLives(earned);
    m_events.push_back({EventType::ExtraLife, position});
}

void Game::finish(Phase outcome, Vec2 position)
{
    if (m_options.endless || isOver())
        return;
    m_phase = outcome;
    m_events.push_back({outcome == Phase::Won ? EventType::Won : EventType::Lost, position});
}

std::uint64_t Game::stateHash() const
{
    StateDigest digest(m_random.state() ^ m_eventHash);
    digest.add(m_ticks, m_score, m_lives, static_cast<int>(m_phase), m_paddle.position());
    for (const Bricks::State& brick : m_bricks.states()) {
        digest.add(brick.hitsLeft);
        if (brick.form != Bricks::Form::AsDesigned || brick.entry != Bricks::Entry::Made)
            digest.add(static_cast<int>(brick.form), static_cast<int>(brick.entry));
    }
    digest.addItems(m_itemTicks);
    for (const FallingItem& item : m_items)
        digest.add(static_cast<int>(item.item), item.position.x, item.position.y);
    for (const PlayBall& ball : m_balls) {
        const Ball& flight = ball.flight;
        digest.add(flight.since, flight.origin.x, flight.origin.y, flight.velocity.x,
                   flight.velocity.y);
        digest.add(flight.nominalSpeed, ball.boost, ball.lastProgress);
        if (ball.kick != 1)
            digest.add(ball.kick, ball.kickedAt);
    }
    return digest.value();
}

} // namespace ringbrick
