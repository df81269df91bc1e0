#include "engine/analysis/win_search.h"

#include "engine/analysis/needed_bricks.h"
#include "engine/physics/brick_shape.h"

#include <future>
#include <thread>

namespace ringbrick {
namespace {

/// Each level gets this many games before any gets more. Most are won by then.
constexpr int gamesInFirstTurn = 2;

/// The expert aims, and so it may never try the shot that a worse bot makes by chance.
Skill skillForGame(int game)
{
    constexpr int expertsFirst = 5;
    constexpr std::array<std::size_t, 5> turns = {1, 2, 0, 2, 2};
    return game < expertsFirst ? skills.back() : skills[turns[game % turns.size()]];
}

class MissWatch : public Onlooker {
public:
    MissWatch(const Game& game, bool& hasGained) : m_start(game.plot()), m_hasGained(hasGained) {}

    void noteTick(const Game& game) override
    {
        for (const Event& event : game.events()) {
            if (event.type != EventType::Break || game.paddle().isInFront(event.position))
                continue;
            const Vec2 center = BrickShape(game.world(), event.brick, game.time()).center();
            const double depth = game.paddle().isRound() ? length(center) : center.y;
            const bool isNeeded = isNeededToWin(m_start, event.brick);
            m_hasGained = m_hasGained || (isNeeded && depth > game.paddle().backDepth());
        }
    }

    void finish(const Game& /*game*/, const BotGame& /*result*/) override {}

private:
    Plot m_start;
    bool& m_hasGained;
};

} // namespace

void WinSearch::playNext(const Pack& pack, const Level& level, const StopToken& stop)
{
    assert(!isOver());
    const Trial trial{.skill = skillForGame(m_games),
                      .seed = static_cast<std::uint64_t>(m_games) + 1,
                      .games = 1,
                      .playsOn = false};
    bool hasGainedByMiss = false;
    const auto lookOn = [&](const Game& game) {
        return std::make_unique<MissWatch>(game, hasGainedByMiss);
    };
    const BotReport report =
        simulate(pack, level, trial, {.threads = 1, .stop = stop, .lookOn = lookOn});
    if (stop.stop_requested())
        return;
    ++m_games;
    m_seconds += report.simulatedSeconds();
    if (report.count(Outcome::Cleared) == 0)
        return;
    if (hasGainedByMiss)
        m_wasWonByMiss = true;
    else
        m_win = trial;
}

void findWins(const Pack& pack, std::span<WinSearch> searches,
              const std::function<bool(double)>& goesOn)
{
    assert(searches.size() == pack.levels.size());
    StopSource source;
    const StopToken stop = source.get_token();
    std::atomic<std::ptrdiff_t> over = std::ranges::count_if(searches, &WinSearch::isOver);
    const auto count = static_cast<double>(searches.size());
    for (const int games : {gamesInFirstTurn, WinSearch::mostGames}) {
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t level = next++; level < searches.size(); level = next++) {
                WinSearch& search = searches[level];
                while (!search.isOver() && search.games() < games && !stop.stop_requested()) {
                    search.playNext(pack, pack.levels[level], stop);
                    over += search.isOver() ? 1 : 0;
                }
            }
        };
        std::vector<std::future<void>> workers(std::min<std::size_t>(
            std::max(std::thread::hardware_concurrency(), 1U), searches.size()));
        for (std::future<void>& worker : workers)
            worker = std::async(std::launch::async, work);
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
                if (goesOn && !stop.stop_requested() && !goesOn(static_cast<double>(over) / count))
                    source.request_stop();
            }
            worker.get();
        }
    }
}

} // namespace ringbrick
