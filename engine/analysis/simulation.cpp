#include "engine/analysis/simulation.h"

#include "engine/analysis/bot.h"
#include "engine/analysis/fall_log.h"
#include "engine/level/limits.h"

#include <future>
#include <thread>

namespace ringbrick {
namespace {

constexpr std::int64_t stuckTicks = std::int64_t{300} * ticksPerSecond;
constexpr std::int64_t baseTicks = std::int64_t{3'600} * ticksPerSecond;
constexpr std::int64_t ticksPerHit = std::int64_t{10} * ticksPerSecond;

/// Of a level with more hits than this, only a share of the games play on. Each loses so many lives
/// that a few tell the difficulty as well, and all of them would take many times as long.
constexpr std::int64_t hitsPlayedOn = 500;
constexpr int fewestPlayedOn = 10;

/// The most that a brick may take, whether it stands or has yet to come or grow.
int hitsAhead(const Bricks& bricks, int brick)
{
    const bool isThere = bricks.exists(brick) && bricks[brick].entry != Bricks::Entry::Vanished;
    return isThere ? bricks.kindOf(brick).mostHits() : 0;
}

/// A game and its bot, both seeded by the trial and the game's number.
class Match {
public:
    Match(const Pack& pack, const Level& level, const Trial& trial, int number)
        : m_seeds(Random(trial.seed).next() +
                  static_cast<std::uint64_t>(number) * 0x632be59bd9b4e019),
          m_game(pack, level, {.seed = m_seeds.next()}), m_bot(trial.skill, m_seeds.next()),
          m_falls(m_game, level), m_result{number}, m_extraLifeEvery(pack.extraLifeEvery)
    {
        std::int64_t hits = 0;
        for (int brick = 0; brick < m_game.world().brickCount(); ++brick)
            hits += hitsAhead(m_game.bricks(), brick);
        m_lastTick = std::min(baseTicks + hits * ticksPerHit, mostReplayTicks);
        m_playsOn = trial.playsOn &&
                    (number < fewestPlayedOn || number * hits < trial.games * hitsPlayedOn);
    }

    /// The ball is never lost for good, so the game is the same whatever the level's lives. Its
    /// result is taken when they would have run out.
    BotGame play(const Harness& harness)
    {
        const std::unique_ptr<Onlooker> onlooker =
            harness.lookOn ? harness.lookOn(m_game) : nullptr;
        const auto hasLives = [this] { return m_game.livesNeeded() <= m_game.settings().lives; };
        while (hasLives() && advance(harness.stop)) {
            m_falls.noteTick();
            m_result.ballsLost += hasLostLastBall() ? 1 : 0;
            if (onlooker)
                onlooker->noteTick(m_game);
        }
        m_result.ticks = m_game.ticks();
        if (!hasLives())
            m_result.outcome = Outcome::Lost;
        else if (m_game.phase() == Phase::Won)
            m_result.outcome = Outcome::Cleared;
        else
            m_result.outcome = m_game.ticks() == m_lastTick ? Outcome::OutOfTime : Outcome::Stuck;
        m_falls.writeTo(m_result);
        if (onlooker)
            onlooker->finish(m_game, m_result);
        if (m_playsOn)
            m_result.endless = playToTheEnd(harness.stop);
        return std::move(m_result);
    }

    /// Tick by tick, and with the level's lives.
    void record(Replay& replay)
    {
        while (ticksLeft() > 0) {
            const Input input = m_bot(m_game);
            replay.record(input);
            m_game.tick(input);
            noteEvents();
        }
        replay.options = m_game.options();
        replay.result = GameResult::of(m_game);
    }

private:
    std::int64_t ticksLeft() const
    {
        return m_game.isOver() ? 0
                               : std::min(m_lastTick, m_lastDamage + stuckTicks) - m_game.ticks();
    }

    /// To the next tick that has events. False if the game ends or is given up without one.
    bool advance(const StopToken& stop)
    {
        while (ticksLeft() > 0 && !stop.stop_requested()) {
            m_bot.playOn(m_game, ticksLeft(), true);
            if (!m_game.events().empty()) {
                noteEvents();
                return true;
            }
        }
        return false;
    }

    EndlessGame playToTheEnd(const StopToken& stop)
    {
        while (advance(stop)) {
        }
        return {.isWon = m_game.phase() == Phase::Won,
                .livesLost = m_game.livesLost(),
                .livesNeeded = m_game.livesNeeded(),
                .livesNeededInRun = m_livesNeededInRun,
                .livesSpent = livesSpent(),
                .score = m_game.score()};
    }

    int livesSpent() const
    {
        const std::int64_t forScore = m_extraLifeEvery > 0 ? m_game.score() / m_extraLifeEvery : 0;
        const auto fromItems =
            std::clamp<std::int64_t>(m_game.livesGained() - forScore, 0, limits::lives);
        return m_game.livesLost() - static_cast<int>(fromItems);
    }

    bool hasLostLastBall() const
    {
        return m_game.balls().empty() &&
               std::ranges::count(m_game.events(), EventType::BallLost, &Event::type) > 0;
    }

    void noteEvents()
    {
        for (const Event& event : m_game.events()) {
            const bool fell = event.type == EventType::Break || event.type == EventType::Blasted;
            if (fell || (event.type == EventType::Hit &&
                         !m_game.bricks().kindOf(event.brick).indestructible))
                m_lastDamage = m_game.ticks();
            if (event.type == EventType::BallLost)
                m_livesNeededInRun = std::max(m_livesNeededInRun, livesSpent() + 1);
        }
    }

    Random m_seeds;
    Game m_game;
    Bot m_bot;
    FallLog m_falls;
    BotGame m_result;
    int m_extraLifeEvery;
    int m_livesNeededInRun = 1;
    bool m_playsOn = false;
    std::int64_t m_lastTick = 0;
    std::int64_t m_lastDamage = 0;
};

} // namespace

BotReport simulate(const Level& level, std::span<const Kind> kinds, const Trial& trial,
                   const Harness& harness)
{
    return simulate(Pack{{}, {kinds.begin(), kinds.end()}}, level, trial, harness);
}

BotReport simulate(const Pack& pack, const Level& level, const Trial& trial, const Harness& harness)
{
    std::atomic<int> next = 0;
    const auto work = [&] {
        BotReport report;
        for (int game = next++; game < trial.games && !harness.stop.stop_requested();
             game = next++) {
            report.add(Match(pack, level, trial, game).play(harness));
            if (harness.gamesDone)
                ++*harness.gamesDone;
        }
        return report;
    };
    const int threads = harness.threads > 0 ? harness.threads
                                            : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<BotReport>> helpers;
    for (int helper = 1; helper < std::min(threads, trial.games); ++helper)
        helpers.push_back(std::async(std::launch::async, work));
    BotReport report = work();
    for (std::future<BotReport>& helper : helpers)
        report.add(helper.get());
    return report;
}

Replay replayOf(Pack pack, const Trial& trial, int game)
{
    Replay replay{std::move(pack)};
    Match(replay.pack, replay.pack.levels.at(0), trial, game).record(replay);
    return replay;
}

} // namespace ringbrick
