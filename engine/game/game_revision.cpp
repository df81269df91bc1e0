// How a game goes on in a level that was edited while it ran.

#include "engine/game/brick_match.h"
#include "engine/game/game.h"
#include "engine/level/limits.h"
#include "engine/physics/brick_shape.h"

#include <cassert>
#include <utility>

namespace ringbrick {

namespace {

// A free place for a ball is looked for on circles about it, this many radii apart and away.
constexpr double searchStep = 0.25;
constexpr double farthestShift = 6;
constexpr int searchDirections = 24;

/// Leaves out what the solver remembers, which names bricks and bodies by their numbers.
Ball flightFrom(double time, Vec2 position, const Ball& ball)
{
    return {time, position, ball.velocity, ball.nominalSpeed};
}

bool isInABrick(const World& world, Vec2 position, double time)
{
    const double radius = world.ballRadius() * (1 - touchDepth);
    bool isIn = false;
    searchBricks(world, position, radius, time, [&](int brick) {
        isIn = isIn || (world.isSolid(brick) &&
                        BrickShape(world, brick, time).signedDistance(position) < radius);
    });
    return isIn;
}

/// A brick keeps the damage that it has taken, but an edit alone does not break it.
Bricks::State stateAs(const Kind& kind, Bricks::State state, const Kind& earlierKind)
{
    state.entry = Bricks::Entry::Made;
    if (state.hitsLeft > 0 && state.form == Bricks::Form::AsDesigned) {
        state.hitsLeft =
            std::clamp(state.hitsLeft + kind.hits - earlierKind.hits, 1, kind.mostHits());
        state.hidden = kind.hidden && (state.hidden || !earlierKind.hidden);
    }
    return state;
}

/// Clears again, in their order, the groups that `earlier` has seen cleared, whatever has grown
/// back since. `fallen` has for each of its groups the bricks of `plot` that were once broken.
void clearAgain(Plot& plot, const Plot& earlier, const std::vector<std::vector<int>>& fallen)
{
    const auto isThere = [&plot](int brick) {
        return plot.statusOf(plot.groupOf(brick)) == Plot::Status::Present;
    };
    for (const Plot::Turn& turn : earlier.turns()) {
        if (turn.type != Plot::Turn::Type::Cleared)
            continue;
        std::vector<int> bricks;
        for (int group = 0; group < earlier.groupCount(); ++group) {
            int outer = group;
            while (outer != turn.group && outer != Plot::wholeLevel)
                outer = earlier.parentOf(outer);
            if (outer == turn.group)
                std::ranges::copy_if(fallen[group], std::back_inserter(bricks), [&](int brick) {
                    return isThere(brick) && plot.waitsFor(brick);
                });
        }
        for (const int brick : bricks)
            plot.release(brick);
        // Or a group around it might be cleared by bricks that were never all gone at once.
        for (const int brick : bricks) {
            if (isThere(brick))
                plot.await(brick);
        }
    }
}

} // namespace

void Game::takeLookOf(const Game& fresh)
{
    assert(fresh.m_world.brickCount() == m_world.brickCount());
    m_settings = fresh.m_settings;
    const Bricks earlier = std::exchange(m_bricks, fresh.m_bricks);
    for (int brick = 0; brick < m_world.brickCount(); ++brick)
        m_bricks[brick] = earlier[brick];
}

void Game::takeLevelOf(const Game& fresh)
{
    assert(fresh.m_ticks == 0 && fresh.m_world.arena() == m_world.arena());
    const Game earlier = std::exchange(*this, fresh);
    m_events.clear();
    m_random = earlier.m_random;
    m_phase = earlier.m_phase;
    m_ticks = earlier.m_ticks;
    m_score = earlier.m_score;
    m_eventHash = earlier.m_eventHash;
    m_lastMoveTick = earlier.m_lastMoveTick;
    m_isPaddleAway = earlier.m_isPaddleAway;
    m_ballsSoFar = earlier.m_ballsSoFar;
    m_livesLost = earlier.m_livesLost;
    m_livesGained = earlier.m_livesGained;
    m_livesNeeded = earlier.m_livesNeeded;
    m_lives = m_phase == Phase::Lost
                  ? 0
                  : std::clamp(earlier.m_lives + settings().lives - earlier.settings().lives, 1,
                               limits::lives);
    inheritBricks(earlier);
    inheritItems(earlier);

    m_paddle.setWidthShare(earlier.m_paddle.widthShare());
    m_paddle.move(m_paddle.changeTowards(earlier.m_paddle.position()));
    fitToItems();
    for (const Ball& bolt : earlier.m_bolts) {
        const Vec2 position = bolt.positionAt(time());
        if (m_world.keptInField(position) == position && !isInABrick(m_world, position, time()))
            m_bolts.push_back(flightFrom(time(), position, bolt));
    }
    m_balls = earlier.m_balls;
    for (PlayBall& ball : m_balls) {
        ball.boost = std::min(ball.boost, settings().speedCap);
        ball.flight = flightFrom(time(),
                                 ball.heldAt ? m_paddle.pointOnFront(*ball.heldAt)
                                             : ball.flight.positionAt(time()),
                                 ball.flight);
        updateSpeed(ball, time());
    }
    freeBalls();
    if (m_plot.isWon())
        finish(Phase::Won, m_paddle.servePoint());
    assert(isConsistent());
}

void Game::inheritBricks(const Game& earlier)
{
    const std::vector<int> matches =
        matchBricks(m_world, m_designedBlocks, earlier.m_world, earlier.m_designedBlocks);
    std::vector<int> heirs; // The bricks that have a past.
    std::vector<std::vector<int>> fallen(earlier.m_plot.groupCount());
    for (int brick = 0; brick < m_world.brickCount(); ++brick) {
        const int match = matches[brick];
        if (match < 0 || !m_bricks.exists(brick) || !earlier.m_bricks.exists(match))
            continue;
        const Bricks::State& state = earlier.m_bricks[match];
        // Where the edit has taken a brick away, there may be a place to grow in now.
        if (m_bricks[brick].entry == Bricks::Entry::Dormant &&
            state.form == Bricks::Form::AsDesigned)
            continue;
        if (state.entry == Bricks::Entry::Made || state.brokenBefore)
            heirs.push_back(brick);
        if (state.brokenBefore)
            fallen[earlier.m_plot.groupOf(match)].push_back(brick);
    }
    clearAgain(m_plot, earlier.m_plot, fallen);

    const auto statusOf = [this](int brick) { return m_plot.statusOf(m_plot.groupOf(brick)); };
    // A round for each wave that the broken bricks of the one before bring in.
    for (bool goesOn = true; goesOn;) {
        std::vector<int> broken;
        std::erase_if(heirs, [&](int brick) {
            if (statusOf(brick) != Plot::Status::Present)
                return false;
            const int match = matches[brick];
            m_bricks[brick] = stateAs(m_bricks.kindOf(brick), earlier.m_bricks[match],
                                      earlier.m_bricks.kindOf(match));
            m_world.remove(brick);
            m_bricks[brick].hitsLeft > 0 ? raise(brick) : broken.push_back(brick);
            return true;
        });
        for (const int brick : broken)
            m_plot.release(brick);
        goesOn = !broken.empty();
    }
    for (int brick = 0; brick < m_world.brickCount(); ++brick) {
        if (statusOf(brick) == Plot::Status::Vanished) {
            m_world.remove(brick);
            m_bricks[brick] = {.brokenBefore = matches[brick] >= 0 &&
                                               earlier.m_bricks[matches[brick]].brokenBefore,
                               .entry = Bricks::Entry::Vanished};
        } else if (statusOf(brick) == Plot::Status::Present &&
                   m_bricks[brick].entry == Bricks::Entry::Awaited) {
            m_arriving.push_back(brick);
        }
    }
    m_nextRegeneration = time();
    for (Fuse fuse : earlier.m_fuses) {
        fuse.brick = static_cast<int>(std::ranges::find(matches, fuse.brick) - matches.begin());
        if (fuse.brick < m_world.brickCount() && m_bricks.exists(fuse.brick))
            m_fuses.push_back(fuse);
    }
}

void Game::inheritItems(const Game& earlier)
{
    // An amount that is not its item's own is a coin's, or that of several items together.
    m_items = earlier.m_items;
    for (FallingItem& item : m_items) {
        const ItemSort& was = earlier.itemSet()[item.sort];
        item.sort = itemSet().sortOf(was.name);
        if (item.item == was.effect && item.amount == was.amount) {
            item.item = itemSet()[item.sort].effect;
            item.amount = itemSet()[item.sort].amount;
        }
    }
    m_itemTicks = earlier.m_itemTicks;
    m_doses = earlier.m_doses;
    for (Dose& dose : m_doses) {
        if (dose.sort < 0)
            continue;
        const ItemSort& was = earlier.itemSet()[dose.sort];
        dose.sort = itemSet().find(was.name).value_or(-1);
        if (dose.sort >= 0 && itemSet()[dose.sort].effect != was.effect)
            dose.sort = -1;
        if (dose.sort >= 0 && dose.amount == was.amount)
            dose.amount = itemSet()[dose.sort].amount;
    }
    updateModifiers();
}

void Game::freeBalls()
{
    const double radius = m_world.ballRadius();
    const double slack = radius * touchDepth;
    const auto isFree = [&](Vec2 place) {
        return length(m_world.keptInField(place) - place) <= slack &&
               (m_isPaddleAway || length(m_paddle.nearestPoint(place) - place) >= radius - slack) &&
               !isInABrick(m_world, place, time());
    };
    const auto freePlaceNear = [&](Vec2 position) -> std::optional<Vec2> {
        for (int circle = 1; circle * searchStep <= farthestShift; ++circle) {
            for (int way = 0; way < searchDirections; ++way) {
                const Vec2 place = position + direction(360.0 * way / searchDirections) *
                                                  (circle * searchStep * radius);
                if (m_world.arena().contains(place, radius) && m_paddle.isInFront(place) &&
                    isFree(place))
                    return place;
            }
        }
        return std::nullopt;
    };
    for (PlayBall& ball : m_balls) {
        const Vec2 position = ball.flight.positionAt(time());
        if (ball.heldAt || isFree(position))
            continue;
        const std::optional<Vec2> place = freePlaceNear(position);
        ball.flight = flightFrom(time(), place.value_or(position), ball.flight);
        ball.gone = !place;
    }
    std::erase_if(m_balls, [](const PlayBall& ball) { return ball.gone; });
    if (m_phase == Phase::Playing && m_balls.empty())
        m_phase = Phase::Serving;
}

} // namespace ringbrick
