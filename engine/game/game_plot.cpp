// Bricks that come and go without being hit: groups that arrive or vanish, and growth.

#include "engine/game/game.h"
#include "engine/game/sprouts.h"
#include "engine/physics/brick_shape.h"

#include <utility>

namespace ringbrick {

namespace {

/// Bounds a tick's work: nothing grows in a world whose bricks are stacked deeper than this.
constexpr int mostCrowdingForGrowth = 2'000;
/// Of a brick's thickness. Flush neighbours overlap by less.
constexpr double flushShare = 1e-6;

} // namespace

void Game::startPlot()
{
    const auto keepOut = [this](int brick, Bricks::Entry entry) {
        m_world.remove(brick);
        m_bricks[brick] = {.entry = entry};
    };
    std::size_t awaited = 0;
    for (int group = 1; group < m_plot.groupCount(); ++group) {
        const Plot::Status status = m_plot.statusOf(group);
        if (status == Plot::Status::Present)
            continue;
        awaited += m_plot.bricksOf(group).size();
        for (const int brick : m_plot.bricksOf(group))
            keepOut(brick, status == Plot::Status::Waiting ? Bricks::Entry::Awaited
                                                           : Bricks::Entry::Vanished);
    }
    m_arriving.reserve(awaited);
    if (m_sprouts) {
        m_growing.reserve(m_sprouts->around.size());
        for (const int brick : m_sprouts->dormant) {
            keepOut(brick, Bricks::Entry::Dormant);
            m_bricks[brick].form = Bricks::Form::Plain;
            m_plot.release(
                brick); // It clears nothing, as the brick that it grows from is in its group.
        }
    }
    if (m_plot.isWon())
        finish(Phase::Won, m_paddle.servePoint());
}

void Game::release(int brick, Vec2 position)
{
    const std::size_t first = m_plot.turns().size();
    m_plot.release(brick);
    for (const Plot::Turn& turn : m_plot.turns().subspan(first)) {
        if (turn.type == Plot::Turn::Type::Vanished) {
            vanish(turn.group);
        } else if (turn.type == Plot::Turn::Type::Arrived) {
            for (const int each : m_plot.bricksOf(turn.group)) {
                if (m_bricks[each].entry == Bricks::Entry::Awaited)
                    m_arriving.push_back(each);
            }
        } else if (turn.group != Plot::wholeLevel &&
                   (m_plot.isTrigger(turn.group) || turn.group == m_plot.goal())) {
            m_events.push_back(
                {.type = EventType::Cleared, .position = position, .group = turn.group});
        }
    }
    if (m_plot.isWon())
        finish(Phase::Won, position);
}

void Game::vanish(int group)
{
    bool isFirst = true;
    for (const int brick : m_plot.bricksOf(group)) {
        Bricks::State& state = m_bricks[brick];
        if (m_world.isSolid(brick)) {
            m_world.remove(brick);
            state.turnTick = state.hidden ? -1 : static_cast<int>(m_ticks);
            if (std::exchange(isFirst, false))
                m_events.push_back({EventType::Vanished, centerOf(brick), brick});
        } else {
            state.turnTick = -1;
        }
        state.hitsLeft = 0;
        state.entry = Bricks::Entry::Vanished;
    }
}

void Game::runArrivals()
{
    const auto isOnServe = [this](int brick) {
        return m_phase == Phase::Serving &&
               BrickShape(m_world, brick, time()).signedDistance(m_paddle.servePoint()) <
                   m_world.ballRadius();
    };
    int announced = Plot::wholeLevel;
    const auto arrives = [&](int brick) {
        Bricks::State& state = m_bricks[brick];
        if (state.entry != Bricks::Entry::Awaited)
            return true;
        if (isBallInTheWayOf(brick) || isOnServe(brick))
            return false;
        state.hitsLeft = m_bricks.kindOf(brick).hits;
        state.hidden = m_bricks.kindOf(brick).hidden;
        state.turnTick = static_cast<int>(m_ticks);
        healLater(brick);
        raise(brick);
        if (std::exchange(announced, m_plot.groupOf(brick)) != m_plot.groupOf(brick))
            m_events.push_back({EventType::Arrived, centerOf(brick), brick});
        return true;
    };
    if (std::erase_if(m_arriving, arrives) > 0)
        replanFlights();
}

bool Game::hasRoomFor(int brick) const
{
    const Bricks::Entry entry = m_bricks[brick].entry;
    if (m_world.isSolid(brick) || entry == Bricks::Entry::Awaited ||
        entry == Bricks::Entry::Vanished || isBallInTheWayOf(brick))
        return false;
    if (m_world.ringOf(brick) >= 0)
        return true;

    const BrickShape shape(m_world, brick, time());
    const Arena& arena = m_world.arena();
    const double slack = flushShare * shape.thickness();
    const Bounds bounds = shape.bounds();
    const double depth = arena.isRound() ? shape.farthestDistance({}) : bounds.max.y;
    // It leaves the paddle and the serve their room.
    return depth < m_paddle.frontDepth() - 4 * m_world.ballRadius() &&
           (arena.isRound() ||
            (arena.contains(bounds.min, -slack) && arena.contains(bounds.max, -slack))) &&
           !isPlaceTaken(brick, -1);
}

bool Game::isPlaceTaken(int brick, std::int64_t sinceTick) const
{
    const BrickShape shape(m_world, brick, time());
    bool isTaken = false;
    forEachBrickNear(
        m_world, shape, 0, time(),
        [&](int other) { return !isTaken && m_bricks[other].turnTick >= sinceTick; },
        [&](int other) {
            // A ring's brick has no measure of overlap, so there a touch counts.
            const std::optional<double> gap = shape.gapTo(BrickShape(m_world, other, time()));
            isTaken = gap ? *gap < -flushShare * shape.thickness()
                          : m_world.ringOf(other) != m_world.ringOf(brick);
        });
    return isTaken;
}

void Game::runGrowth()
{
    for (const int grower : m_growing) {
        for (const int brick : m_sprouts->around.at(grower)) {
            // The place of another that broke in this tick stays empty.
            if (m_world.crowding() > mostCrowdingForGrowth || !hasRoomFor(brick) ||
                std::ranges::count(m_growing, brick) > 0)
                continue;
            transform(brick, Bricks::Form::Plain);
            m_bricks[brick].turnTick = static_cast<int>(m_ticks);
            raise(brick);
            m_events.push_back({EventType::Grown, centerOf(brick), brick});
        }
    }
    // Only now, since a group is not cleared while any of its bricks is about to grow.
    for (const int grower : m_growing)
        release(grower, centerOf(grower));
    m_growing.clear();
    replanFlights();
}

} // namespace ringbrick
