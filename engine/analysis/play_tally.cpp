#include "engine/analysis/play_tally.h"

#include "engine/physics/brick_shape.h"

#include <cassert>

namespace ringbrick {
namespace {

/// The last bricks are at most a tenth of a level, and at most this many.
constexpr int mostLastBricks = 8;
constexpr int ticksPerSighting = ticksPerSecond / 10;

int partOfRange(double share, int parts)
{
    return static_cast<int>(std::clamp(share * parts, 0.0, parts - 1.0));
}

int lanePartAt(const Arena& arena, Vec2 point)
{
    return partOfRange(arena.isRound() ? wrapped180(angleOf(point)) / 360 + 0.5
                                       : point.x / arena.width,
                       PlayTally::laneParts);
}

int tallyCellAt(const Bounds& bounds, Vec2 point)
{
    constexpr int across = PlayTally::cellsAcross;
    const Vec2 offset = point - bounds.min;
    return partOfRange(offset.y / bounds.size().y, across) * across +
           partOfRange(offset.x / bounds.size().x, across);
}

/// How far an item has come on its way out. A magnet does not change that.
double fallDepth(const Arena& arena, Vec2 point)
{
    return arena.isRound() ? length(point) : point.y;
}

} // namespace

/// Takes notes on one game, and adds them to the tally at its end.
class TallyKeeper::Scorer : public Onlooker {
public:
    Scorer(TallyKeeper& keeper, const Game& game)
        : m_keeper(keeper), m_lastBricks(std::min(game.breakableLeft() / 10, mostLastBricks))
    {
        m_quiet.sightings.push_back({0, game.paddle().servePoint()});
    }

    void noteTick(const Game& game) override
    {
        bool isDamage = false;
        bool isItemDeadly = false;
        for (const Event& event : game.events()) {
            switch (event.type) {
            case EventType::Return:
                m_touches.erase(event.ball);
                break;
            case EventType::Hit:
                noteTouch(game, event);
                if (game.bricks().kindOf(event.brick).indestructible)
                    m_quiet.walls.push_back(game.designedNumber(event.brick));
                else
                    isDamage = true;
                break;
            case EventType::PortalOut:
                noteTouch(game, event);
                break;
            case EventType::Break:
            case EventType::Blasted:
                noteTouch(game, event);
                noteDrop(game, event.brick);
                isDamage = true;
                break;
            case EventType::ItemCaught:
                noteCatch(game, event);
                isItemDeadly = isItemDeadly || event.item == effectNamed("loseLife");
                break;
            case EventType::Arrived:
                m_lastArrival = game.ticks();
                break;
            default:
                break;
            }
        }
        if (const Event* loss = lifeLostIn(game))
            noteLoss(game, *loss, isItemDeadly);
        if (!m_isInTail)
            noteQuiet(game, isDamage);
    }

    void finish(const Game& game, const BotGame& result) override
    {
        if (!m_isInTail)
            noteQuiet(game, true);
        const std::scoped_lock lock(m_keeper.m_mutex);
        PlayTally& tally = m_keeper.m_tally;
        ++tally.games;
        tally.livesLost += result.ballsLost;
        tally.livesLostSquares += std::int64_t{result.ballsLost} * result.ballsLost;
        for (const Loss& loss : m_losses)
            tally.losses[{loss.lanePart, loss.brick}].add({result.number, loss.tick});
        if (result.outcome != Outcome::Lost && m_lastBricks > 0)
            addEnding(tally.endings, result);
        addDrops(tally, game, result);
        if (m_longestQuiet.ticks() >= std::int64_t{PlayTally::dullSeconds} * ticksPerSecond)
            addLull(tally.lulls, game, result.number);
    }

private:
    struct Loss {
        int lanePart = 0;
        int brick = -1;
        std::int64_t tick = 0;
    };
    struct Drop {
        int sort = 0;
        Vec2 origin;
        std::int64_t tick = 0;
        bool isFalling = true; ///< Or it has fallen past; a lost life and a catch end that.
        bool isCaught = false;
    };
    /// A time in which no brick is damaged.
    struct Quiet {
        /// The first ball at each bounce, between which it flies straight.
        std::vector<std::pair<std::int64_t, Vec2>> sightings;
        std::vector<int> walls;

        std::int64_t ticks() const
        {
            return sightings.empty() ? 0 : sightings.back().first - sightings.front().first;
        }
    };

    void noteTouch(const Game& game, const Event& event)
    {
        if (event.ball >= 0)
            m_touches[event.ball] = game.designedNumber(event.brick);
    }

    void noteLoss(const Game& game, const Event& loss, bool isByItem)
    {
        const auto touch = m_touches.find(loss.ball);
        if (!isByItem)
            m_losses.push_back({lanePartAt(game.world().arena(), loss.position),
                                touch == m_touches.end() ? -1 : touch->second, game.ticks()});
        m_touches.clear();
        for (auto& [brick, drop] : m_drops)
            drop.isFalling = false;
    }

    /// A brick that has grown back drops nothing more.
    void noteDrop(const Game& game, int brick)
    {
        const std::optional<int> sort = game.bricks().dropSortOf(brick);
        if (sort && game.designedNumber(brick) >= 0)
            m_drops.try_emplace(
                game.designedNumber(brick),
                Drop{*sort, BrickShape(game.world(), brick, game.time()).center(), game.ticks()});
    }

    static double depthOf(const Game& game, const Drop& drop)
    {
        const Arena& arena = game.world().arena();
        return fallDepth(arena, drop.origin) +
               itemSpeedIn(arena) * static_cast<double>(game.ticks() - drop.tick) / ticksPerSecond;
    }

    /// Items have no identity, so the caught one is told by how far each must have fallen. One that
    /// dropped by chance fits none.
    void noteCatch(const Game& game, const Event& event)
    {
        const Arena& arena = game.world().arena();
        const double slack = 2 * itemSpeedIn(arena) / ticksPerSecond;
        Drop* nearest = nullptr;
        for (auto& [brick, drop] : m_drops) {
            if (drop.isFalling && drop.sort == event.itemSort &&
                std::abs(depthOf(game, drop) - fallDepth(arena, event.position)) <= slack &&
                (!nearest ||
                 length(drop.origin - event.position) < length(nearest->origin - event.position)))
                nearest = &drop;
        }
        if (nearest) {
            nearest->isFalling = false;
            nearest->isCaught = true;
        }
    }

    void noteQuiet(const Game& game, bool isOver)
    {
        const std::pair sighting(game.ticks(),
                                 game.balls().empty()
                                     ? game.paddle().servePoint()
                                     : game.balls().front().flight.positionAt(game.time()));
        m_quiet.sightings.push_back(sighting);
        if (!isOver)
            return;
        if (m_quiet.ticks() > m_longestQuiet.ticks())
            std::swap(m_quiet, m_longestQuiet);
        m_quiet.sightings.assign(1, sighting);
        m_quiet.walls.clear();
        m_isInTail = game.breakableLeft() <= m_lastBricks;
    }

    void addEnding(PlayTally::Endings& endings, const BotGame& result) const
    {
        std::vector<std::pair<std::int64_t, int>> falls;
        falls.reserve(result.falls.size());
        for (const std::int64_t fall : result.falls)
            falls.emplace_back(std::min(fall, result.ticks), static_cast<int>(falls.size()));
        for (const int brick : result.bystanders)
            falls[brick].first = 0;
        assert(m_lastBricks < std::ssize(falls));
        std::ranges::partial_sort(falls, falls.begin() + m_lastBricks + 1, std::greater());

        ++endings.games;
        endings.ticks += result.ticks;
        endings.tails.resize(m_lastBricks);
        std::int64_t start = result.ticks;
        for (int left = 1; left <= m_lastBricks; ++left) {
            // A last wave of a few bricks is meant to take its time.
            if (falls[left].first > m_lastArrival)
                start = falls[left].first;
            PlayTally::Endings::Tail& tail = endings.tails[left - 1];
            tail.ticks += result.ticks - start;
            if (3 * (result.ticks - start) >= result.ticks)
                tail.dragged.add({result.number, start});
        }
        for (const auto& [fall, brick] : std::span(falls).first(m_lastBricks)) {
            if (fall > start)
                endings.brickTicks[brick] += fall - start;
        }
    }

    void addDrops(PlayTally& tally, const Game& game, const BotGame& result) const
    {
        for (const auto& [brick, drop] : m_drops) {
            PlayTally::Drops& drops = tally.drops[brick];
            if (drop.isCaught)
                ++drops.caught;
            else
                drops.missed.add({result.number, drop.tick});
            if (result.outcome == Outcome::Cleared && drop.isFalling &&
                depthOf(game, drop) < game.paddle().frontDepth())
                ++drops.tooLate;
        }
    }

    void addLull(PlayTally::Lulls& lulls, const Game& game, int number) const
    {
        const auto& sightings = m_longestQuiet.sightings;
        const std::int64_t start = sightings.front().first;
        lulls.games.add({number, start});
        ++lulls.starts[static_cast<int>(start / ticksPerSecond)];
        ++lulls.lengths[static_cast<int>(m_longestQuiet.ticks() / ticksPerSecond)];
        for (const int wall : m_longestQuiet.walls)
            ++lulls.wallHits[wall];
        const Bounds bounds = game.world().arena().bounds();
        std::int64_t tick = start;
        for (std::size_t next = 1; next < sightings.size(); ++next) {
            const auto& [fromTick, from] = sightings[next - 1];
            const auto& [toTick, to] = sightings[next];
            for (; tick < toTick; tick += ticksPerSighting) {
                const double share =
                    static_cast<double>(tick - fromTick) / static_cast<double>(toTick - fromTick);
                ++lulls.cells[tallyCellAt(bounds, from + (to - from) * share)];
            }
        }
    }

    TallyKeeper& m_keeper;
    int m_lastBricks;
    std::map<int, int> m_touches; ///< For each ball, its latest brick since the paddle.
    std::vector<Loss> m_losses;
    std::map<int, Drop> m_drops; ///< By brick.
    Quiet m_quiet;
    Quiet m_longestQuiet;
    bool m_isInTail = false;
    std::int64_t m_lastArrival = 0;
};

std::unique_ptr<Onlooker> TallyKeeper::lookOn(const Game& game)
{
    return std::make_unique<Scorer>(*this, game);
}

double PlayTally::livesLostMargin() const
{
    if (games < 2)
        return infinity;
    const double mean = static_cast<double>(livesLost) / games;
    const double spread = static_cast<double>(livesLostSquares) / games - mean * mean;
    return 1.96 * std::sqrt(std::max(spread, 0.0) / (games - 1));
}

const Event* lifeLostIn(const Game& game)
{
    if (!game.balls().empty())
        return nullptr;
    const Event* loss = nullptr;
    for (const Event& event : game.events()) {
        if (event.type == EventType::BallRecalled)
            return nullptr;
        if (event.type == EventType::BallLost)
            loss = &event;
    }
    return loss;
}

} // namespace ringbrick
