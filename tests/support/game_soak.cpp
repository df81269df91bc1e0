#include "tests/support/soak.h"

#include "engine/analysis/bot.h"
#include "engine/game/play_session.h"
#include "engine/game/sprouts.h"
#include "engine/json/replay_json.h"
#include "engine/level/groups.h"
#include "tests/support/distance_check.h"
#include "tests/support/plot_check.h"
#include "tests/support/pose_check.h"
#include "tests/support/random_packs.h"

namespace ringbrick::test {

namespace {

class CheckedGame {
public:
    CheckedGame(std::uint64_t seed, GameSoakReport& report)
        : m_seed(seed), m_random(seed), m_pack(randomPlottedPack(m_random)),
          m_sown(Sprouts::of(m_pack.levels[0], m_pack.kinds).value_or(Sprouts{m_pack.levels[0]})),
          m_radius(level().ballRadius()), m_plot(level(), m_pack.kinds, m_sown.dormant),
          m_session(m_pack, {.seed = seed}), m_before(game().world()), m_report(report)
    {
        const std::vector<int> places = placesInGroups(level());
        for (std::size_t block = 0; block < places.size(); ++block)
            m_poses.emplace_back(level(), level().blocks[block].group, places[block]);
        for (const Ring& ring : level().rings)
            m_poses.emplace_back(level(), ring.group, 0);
    }

    void run()
    {
        constexpr int mostTicks = 60 * ticksPerSecond;
        ++m_report.games;
        m_session.setPilot(Bot(skills[1 + m_seed % 2], m_seed));
        m_hashes.push_back(game().stateHash());
        checkPlot();
        while (!game().isOver() && game().ticks() < mostTicks && m_report.fault.empty()) {
            m_before = game().world();
            m_session.step();
            ++m_report.ticks;
            m_hashes.push_back(game().stateHash());
            noteEvents();
            checkPlot();
            checkNewBricks();
            for (const PlayBall& ball : game().balls())
                checkBall(ball);
        }
        checkReplay();
        checkRewinds();
    }

private:
    /// In radii.
    static constexpr double slack = 0.001;

    const Game& game() const { return m_session.game(); }
    const Level& level() const { return m_sown.level; }

    void require(bool holds, const char* fault)
    {
        if (!holds && m_report.fault.empty())
            m_report.fault = fault + (" (seed " + std::to_string(m_seed) + ", tick ") +
                             std::to_string(game().ticks()) + ")";
    }

    /// From a ball at `point`, in radii.
    double gapTo(int number, Vec2 point) const
    {
        const BrickRef brick = game().world().order()[number];
        const double time = game().time();
        if (brick.isBlock())
            return distanceToBlock(level().blocks[brick.index],
                                   m_poses[brick.index].asDrawn(point, time)) /
                       m_radius -
                   1;
        const Ring& ring = level().rings[brick.index];
        std::vector<bool> alone(ring.count);
        alone[brick.slot] = true;
        const Vec2 drawn = m_poses[level().blocks.size() + brick.index].asDrawn(point, time);
        return distanceToRing(ring, ring.center.value_or(level().arena.center()), alone, drawn,
                              time) /
                   m_radius -
               1;
    }

    double gapToBalls(int brick, bool withWaitingOne) const
    {
        double gap = withWaitingOne && game().phase() == Phase::Serving
                         ? gapTo(brick, game().paddle().servePoint())
                         : infinity;
        for (const PlayBall& ball : game().balls())
            gap = std::min(gap, gapTo(brick, ball.flight.positionAt(game().time())));
        return gap;
    }

    void noteEvents()
    {
        m_plot.follow(game().events());
        for (const Event& event : game().events()) {
            ++m_report.events[event.type];
            if (event.item)
                m_report.effectsCaught.insert(*event.item);
            m_hasWinningItem = m_hasWinningItem || event.item == effectNamed("win");
            // The rules let a ball be served inside a brick, and slip through what crushes it.
            if (event.type == EventType::Launch || event.type == EventType::Crush)
                m_clearBalls.erase(event.ball);
        }
    }

    void checkPlot()
    {
        const bool isWon = game().phase() == Phase::Won;
        require(isWon == (m_plot.isWon() || m_hasWinningItem),
                isWon ? "the win came early" : "the win did not come");
        // A game stops in the middle of its last tick.
        for (int brick = 0; !game().isOver() && brick < game().world().brickCount(); ++brick) {
            if (game().world().isSolid(brick))
                require(m_plot.shouldStand(brick), "a brick stands that should not");
            else if (m_plot.shouldStand(brick))
                require(gapToBalls(brick, true) < 1 + slack, "a brick is missing");
        }
    }

    void checkNewBricks()
    {
        for (int brick = 0; brick < game().world().brickCount(); ++brick) {
            if (!game().world().isSolid(brick) || m_before.isSolid(brick))
                continue;
            ++m_report.appearances;
            // Release 1 lets a brick grow back on the waiting ball, and stored replays rely on it.
            const bool grewBack = std::ranges::any_of(game().events(), [&](const Event& event) {
                return event.type == EventType::Regrown && event.brick == brick;
            });
            require(gapToBalls(brick, !grewBack) > -slack, "a brick appeared on a ball");
        }
    }

    void checkBall(const PlayBall& ball)
    {
        // In the tick of its catch, a held ball's flight still runs on from where it sticks.
        const Vec2 position =
            ball.heldAt ? ball.flight.origin : ball.flight.positionAt(game().time());
        const Arena& arena = level().arena;
        const double inside = distanceToEdge(arena, position) / m_radius;
        const bool isAtExit = arena.isRound() || position.y > arena.height - m_radius;
        const bool isExact = level().collision == CollisionMethod::Exact;
        require(inside > (isAtExit || !isExact ? -1 : 1) - slack, "a ball is out of the arena");
        // The stepped method lets a ball sink in, and a game that ends leaves its balls mid-tick.
        if (!isExact || game().isOver())
            return;
        double gap = infinity;
        for (int brick = 0; brick < game().world().brickCount(); ++brick) {
            if (game().world().isSolid(brick))
                gap = std::min(gap, gapTo(brick, position));
        }
        if (ball.heldAt || ball.flight.since > game().time() ||
            ball.flight.passedUntil > game().time())
            m_clearBalls.erase(ball.id);
        else if (gap > -slack)
            m_clearBalls.insert(ball.id);
        else
            require(!m_clearBalls.contains(ball.id), "a ball is in a brick");
    }

    void checkReplay()
    {
        Warnings warnings;
        const Replay replay = readReplay(writeReplay(m_session.replay()), warnings);
        require(GameResult::of(replay.run()) == GameResult::of(game()), "the replay differs");
    }

    void checkRewinds()
    {
        const Pilot recorded = m_session.replay().pilot();
        for (int rewind = 0; rewind < 3 && game().ticks() > 0; ++rewind) {
            ++m_report.rewinds;
            m_session.rewind(1 + m_random.below(static_cast<int>(game().ticks())));
            require(game().stateHash() == m_hashes.at(game().ticks()), "a rewind differs");
            m_session.setPilot(recorded);
            for (int tick = 0; tick < ticksPerSecond && game().ticks() + 1 < std::ssize(m_hashes);
                 ++tick)
                m_session.step();
            require(game().stateHash() == m_hashes.at(game().ticks()),
                    "play after a rewind differs");
        }
    }

    std::uint64_t m_seed;
    Random m_random;
    Pack m_pack;
    Sprouts m_sown;
    double m_radius;
    CheckedPlot m_plot;
    PlaySession m_session;
    World m_before;                   ///< The last tick.
    std::vector<CheckedPose> m_poses; ///< Of the blocks, then of the rings.
    std::vector<std::uint64_t> m_hashes;
    std::set<int> m_clearBalls; ///< Those that have no reason to be in a brick.
    bool m_hasWinningItem = false;
    GameSoakReport& m_report;
};

} // namespace

GameSoakReport soakGames(std::uint64_t firstSeed, int games)
{
    GameSoakReport report;
    for (std::uint64_t seed = firstSeed; report.games < games && report.fault.empty(); ++seed)
        CheckedGame(seed, report).run();
    return report;
}

} // namespace ringbrick::test
