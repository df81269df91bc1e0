#include "engine/analysis/simulation.h"

#include "engine/analysis/bot.h"
#include "engine/analysis/fall_log.h"

#include <future>
#include <thread>

namespace ringbrick {
namespace {

constexpr std::int64_t stuckTicks = std::int64_t{300} * ticksPerSecond;
constexpr std::int64_t baseTicks = std::int64_t{3'600} * ticksPerSecond;
constexpr std::int64_t ticksPerHit = std::int64_t{10} * ticksPerSecond;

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
          m_falls(m_game, level), m_result{number}
    {
        for (int brick = 0; brick < m_game.world().brickCount(); ++brick)
            m_lastTick = std::min(m_lastTick + hitsAhead(m_game.bricks(), brick) * ticksPerHit,
                                  mostReplayTicks);
    }

    const Game& game() const { return m_game; }

    BotGame play(const Harness& harness, Replay* recording = nullptr)
    {
        const std::unique_ptr<Onlooker> onlooker =
            harness.lookOn ? harness.lookOn(m_game) : nullptr;
        while (!m_game.isOver() &&
               m_game.ticks() < std::min(m_lastTick, m_lastDamage + stuckTicks) &&
               !harness.stop.stop_requested()) {
            const Input input = m_bot(m_game);
            if (recording)
                recording->record(input);
            m_game.tick(input);
            if (m_game.events().empty())
                continue;
            noteEvents();
            if (onlooker)
                onlooker->noteTick(m_game);
        }
        m_result.ticks = m_game.ticks();
        if (m_game.isOver())
            m_result.outcome = m_game.phase() == Phase::Won ? Outcome::Cleared : Outcome::Lost;
        else
            m_result.outcome = m_game.ticks() == m_lastTick ? Outcome::OutOfTime : Outcome::Stuck;
        m_falls.writeTo(m_result);
        if (onlooker)
            onlooker->finish(m_game, m_result);
        return std::move(m_result);
    }

private:
    void noteEvents()
    {
        m_falls.noteTick();
        bool lostBall = false;
        for (const Event& event : m_game.events()) {
            const bool fell = event.type == EventType::Break || event.type == EventType::Blasted;
            if (fell || (event.type == EventType::Hit &&
                         !m_game.bricks().kindOf(event.brick).indestructible))
                m_lastDamage = m_game.ticks();
            lostBall = lostBall || event.type == EventType::BallLost;
        }
        m_result.ballsLost += lostBall && m_game.balls().empty() ? 1 : 0;
    }

    Random m_seeds;
    Game m_game;
    Bot m_bot;
    FallLog m_falls;
    BotGame m_result;
    std::int64_t m_lastTick = baseTicks;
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
    Match match(replay.pack, replay.pack.levels.at(0), trial, game);
    match.play({}, &replay);
    replay.options = match.game().options();
    replay.result = GameResult::of(match.game());
    return replay;
}

} // namespace ringbrick
