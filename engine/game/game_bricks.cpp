#include "engine/game/game.h"

#include "engine/physics/brick_shape.h"

#include <cassert>
#include <utility>

// What happens to bricks: hits, explosions and regeneration.

namespace ringbrick {
namespace {

constexpr int fuseTicks = 8;
/// Bounds a tick's work among stacked bricks. Further explosions wait for the next tick.
constexpr int blastTestsPerTick = 500'000;
/// In radii: no brick grows back with a ball's centre this near.
constexpr double regrowthClearance = 2;

} // namespace

void Game::strike(const Contact& contact, int ball, bool outright)
{
    const int brick = contact.brick;
    assert(m_world.isSolid(brick));
    Bricks::State& state = m_bricks[brick];
    const Kind& kind = m_bricks.kindOf(brick);
    // The first hit only shows a hidden brick, or most would never be seen.
    const bool onlyShows = std::exchange(state.hidden, false) && !outright;
    if (kind.indestructible || onlyShows || (!outright && state.hitsLeft > 1)) {
        state.hitsLeft -= kind.indestructible || onlyShows ? 0 : 1;
        m_events.push_back({EventType::Hit, contact.position, brick, ball, contact.normal});
    } else {
        breakBrick({EventType::Break, contact.position, brick, ball, contact.normal});
    }
    state.lastChange = time();
    if (kind.regenerates > 0)
        m_nextRegeneration = std::min(m_nextRegeneration, time() + kind.regenerates);
}

void Game::breakBrick(const Event& event)
{
    const int brick = event.brick;
    Bricks::State& state = m_bricks[brick];
    const Kind& kind = m_bricks.kindOf(brick);
    assert(m_world.isSolid(brick) && !kind.indestructible && m_breakableLeft > 0);
    const bool firstTime = !state.brokenBefore;
    state = {.brokenBefore = true, .lastChange = time()};
    m_world.remove(brick);
    m_events.push_back(event);
    // One that has grown back pays nothing more, so that it cannot be farmed.
    if (firstTime) {
        m_score += kind.score;
        maybeDrop(brick);
    }
    if (kind.explosive)
        lightFuse(brick);
    if (kind.regenerates > 0)
        m_nextRegeneration = std::min(m_nextRegeneration, time() + kind.regenerates);
    if (--m_breakableLeft == 0)
        finish(Phase::Won, event.position);
}

void Game::lightFuse(int brick)
{
    if (m_fuses.empty() || m_fuses.back().brick != brick)
        m_fuses.push_back({brick, m_ticks + fuseTicks});
}

void Game::runFuses()
{
    // New fuses join at the end, and are due later.
    std::size_t due = 0;
    int tests = 0;
    const auto canChange = [&](int brick) {
        ++tests;
        return m_bricks[brick].hitsLeft > 0 &&
               (m_bricks[brick].hidden || !m_bricks.kindOf(brick).indestructible);
    };
    for (; due < m_fuses.size() && m_fuses[due].dueTick <= m_ticks && tests < blastTestsPerTick;
         ++due) {
        const int source = m_fuses[due].brick;
        const BrickShape shape(m_world, source, time());
        tests += m_world.cargo() ? m_world.crowding() : 0;
        m_events.push_back({EventType::Explosion, shape.center(), source});
        forEachBrickNear(m_world, shape, shape.thickness() * blastShare, time(), canChange,
                         [this](int brick) {
                             m_bricks[brick].hidden = false;
                             if (!m_bricks.kindOf(brick).indestructible)
                                 breakBrick({EventType::Blasted,
                                             BrickShape(m_world, brick, time()).center(), brick});
                         });
    }
    m_fuses.erase(m_fuses.begin(), m_fuses.begin() + static_cast<std::ptrdiff_t>(due));
}

void Game::regenerate()
{
    if (time() < m_nextRegeneration)
        return;
    m_nextRegeneration = infinity;
    for (const int brick : m_bricks.regenerating()) {
        Bricks::State& state = m_bricks[brick];
        const Kind& kind = m_bricks.kindOf(brick);
        if (kind.staysBroken && state.hitsLeft == 0)
            continue;
        const auto isInTheWay = [&](const PlayBall& ball) {
            const Vec2 position = ball.flight.positionAt(time());
            return length(BrickShape(m_world, brick, time()).nearestPoint(position) - position) <
                   regrowthClearance * m_world.ballRadius();
        };
        const bool due =
            state.hitsLeft < kind.hits && time() >= state.lastChange + kind.regenerates;
        if (due && (state.hitsLeft > 0 || std::ranges::none_of(m_balls, isInTheWay))) {
            state.lastChange = time();
            if (++state.hitsLeft == 1) {
                m_world.restore(brick);
                ++m_breakableLeft;
                m_events.push_back(
                    {EventType::Regrown, BrickShape(m_world, brick, time()).center(), brick});
                replanFlights();
            }
        }
        if (state.hitsLeft < kind.hits)
            m_nextRegeneration = std::min(m_nextRegeneration, state.lastChange + kind.regenerates);
    }
}

} // namespace ringbrick
