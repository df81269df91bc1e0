#include "engine/game/game.h"

#include "engine/game/sprouts.h"
#include "engine/physics/brick_shape.h"

#include <cassert>
#include <utility>

// What happens to bricks: hits, explosions and regeneration.

namespace ringbrick {
namespace {

constexpr int fuseTicks = 8;
/// Bounds a tick's work among stacked bricks. Further explosions wait for the next tick.
constexpr int blastTestsPerTick = 500'000;
/// In radii: no brick appears with a ball's centre this near.
constexpr double regrowthClearance = 2;

} // namespace

void Game::strike(const Contact& contact, int ball, Force force)
{
    const int brick = contact.brick;
    assert(m_world.isSolid(brick));
    Bricks::State& state = m_bricks[brick];
    const Kind& kind = m_bricks.kindOf(brick);
    const bool outright = force == Force::Crush || force == Force::Pierce;
    // The first hit only shows a hidden brick, or most would never be seen.
    const bool onlyShows = std::exchange(state.hidden, false) && !outright;
    const bool canBreak = !kind.indestructible || (kind.soft && force == Force::Pierce);
    const bool withstands = onlyShows || force == Force::Harmless || !canBreak;
    if (withstands || (!outright && state.hitsLeft > 1)) {
        state.hitsLeft -= withstands ? 0 : 1;
        m_events.push_back({EventType::Hit, contact.position, brick, ball, contact.normal});
        healLater(brick);
    } else {
        breakBrick({EventType::Break, contact.position, brick, ball, contact.normal}, m_ticks);
    }
}

void Game::breakBrick(Event event, std::int64_t chainTick)
{
    const int brick = event.brick;
    Bricks::State& state = m_bricks[brick];
    const Kind& kind = m_bricks.kindOf(brick);
    assert(m_world.isSolid(brick) && (!kind.indestructible || kind.soft));
    // One that has grown back pays nothing more, so that it cannot be farmed.
    const bool pays = !std::exchange(state.brokenBefore, true);
    state.hitsLeft = 0;
    state.hidden = false;
    m_world.remove(brick);
    event.points = pays ? kind.score : 0;
    m_events.push_back(event);
    if (pays) {
        addScore(kind.score, event.position);
        maybeDrop(brick);
    }
    if (kind.explosive)
        lightFuse(brick, kind.blastReach, chainTick);
    healLater(brick);
    if (kind.grows && m_sprouts->around.contains(brick))
        m_growing.push_back(brick);
    else
        release(brick, event.position);
}

void Game::lightFuse(int brick, double reach, std::int64_t chainTick)
{
    if (m_fuses.empty() || m_fuses.back().brick != brick)
        m_fuses.push_back({brick, m_ticks + fuseTicks, reach, chainTick});
    m_fuses.back().reach = std::max(m_fuses.back().reach, reach);
}

void Game::runFuses()
{
    // New fuses join at the end, and are due later.
    std::size_t due = 0;
    int tests = 0;
    const auto canChange = [&](int brick) {
        ++tests;
        return m_bricks[brick].hitsLeft > 0 && m_bricks[brick].turnTick < m_fuses[due].chainTick &&
               (m_bricks[brick].hidden || !m_bricks.kindOf(brick).indestructible);
    };
    for (; due < m_fuses.size() && m_fuses[due].dueTick <= m_ticks && tests < blastTestsPerTick;
         ++due) {
        const int source = m_fuses[due].brick;
        const BrickShape shape(m_world, source, time());
        tests += m_world.cargo() ? m_world.crowding() : 0;
        m_events.push_back({EventType::Explosion, shape.center(), source});
        forEachBrickNear(m_world, shape, shape.thickness() * m_fuses[due].reach, time(), canChange,
                         [&](int brick) {
                             m_bricks[brick].hidden = false;
                             if (!m_bricks.kindOf(brick).indestructible)
                                 breakBrick({EventType::Blasted, centerOf(brick), brick},
                                            m_fuses[due].chainTick);
                         });
    }
    m_fuses.erase(m_fuses.begin(), m_fuses.begin() + static_cast<std::ptrdiff_t>(due));
}

void Game::healLater(int brick)
{
    m_bricks[brick].lastChange = time();
    if (const double seconds = m_bricks.kindOf(brick).regenerates; seconds > 0)
        m_nextRegeneration = std::min(m_nextRegeneration, time() + seconds);
}

void Game::regenerate()
{
    if (time() < m_nextRegeneration)
        return;
    m_nextRegeneration = infinity;
    for (const int brick : m_bricks.regenerating()) {
        Bricks::State& state = m_bricks[brick];
        const Kind& kind = m_bricks.kindOf(brick);
        if (kind.regenerates == 0 || state.entry != Bricks::Entry::Made ||
            (kind.staysBroken && state.hitsLeft == 0))
            continue;
        const bool due =
            state.hitsLeft < kind.mostHits() && time() >= state.lastChange + kind.regenerates;
        const auto hasRoom = [&] {
            const bool othersCome = m_sprouts || m_plot.groupCount() > 1;
            return !isBallInTheWayOf(brick) &&
                   !(othersCome &&
                     isPlaceTaken(brick, std::llround(state.lastChange * ticksPerSecond)));
        };
        if (due && (state.hitsLeft > 0 || hasRoom())) {
            state.lastChange = time();
            if (++state.hitsLeft == 1) {
                raise(brick);
                m_events.push_back({EventType::Regrown, centerOf(brick), brick});
                replanFlights();
            }
        }
        if (state.hitsLeft < kind.mostHits())
            m_nextRegeneration = std::min(m_nextRegeneration, state.lastChange + kind.regenerates);
    }
}

void Game::transform(int brick, Bricks::Form form)
{
    Bricks::State& state = m_bricks[brick];
    state.form = form;
    state.hitsLeft = 1;
    state.hidden = false;
    state.lastChange = time();
}

bool Game::isBallInTheWayOf(int brick) const
{
    const BrickShape shape(m_world, brick, time());
    return std::ranges::any_of(m_balls, [&](const PlayBall& ball) {
        const Vec2 position = ball.flight.positionAt(time());
        return length(shape.nearestPoint(position) - position) <
               regrowthClearance * m_world.ballRadius();
    });
}

void Game::raise(int brick)
{
    assert(!m_world.isSolid(brick));
    m_world.restore(brick);
    m_bricks[brick].entry = Bricks::Entry::Made;
    if (m_bricks.kindOf(brick).isNeeded())
        m_plot.await(brick);
}

Vec2 Game::centerOf(int brick) const
{
    return BrickShape(m_world, brick, time()).center();
}

} // namespace ringbrick
