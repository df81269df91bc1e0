#include "engine/analysis/bot.h"
#include "engine/analysis/foresight.h"
#include "engine/analysis/simulation.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/plotted_levels.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// Two locks open a cage around the goal, among tough bricks that no win needs.
Level gatedGoal()
{
    Level level = rectLevel();
    level.lives = 99;
    level.groups = {{"cage", {.until = "locks"}}, {"core", {}}, {"locks", {}}};
    level.goal = "core";
    level.blocks = {brickAt({400, 100}, "core"), brickAt({60, 250}, "locks"),
                    brickAt({740, 250}, "locks")};
    fenceIn(level, {400, 100}, "cage");
    for (int column = 0; column < 5; ++column) {
        for (const double x : {20, 530})
            level.blocks.push_back({x + 50 * column, 40, 50, 20, "tough"});
    }
    return level;
}

/// Of a bot that is shown `seen`, a game with the same bricks, while it plays `played`.
std::int64_t expertsTicksToWin(const Pack& played, const Pack& seen)
{
    std::int64_t ticks = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Game game(played, played.levels[0], {.seed = seed});
        Game shown(seen, seen.levels[0], {.seed = seed});
        for (Bot bot(skills.back(), seed); !game.isOver() && game.time() < 900;) {
            const Input input = bot(shown);
            game.tick(input);
            shown.tick(input);
        }
        ticks += game.ticks();
    }
    return ticks;
}

} // namespace

class PlotBotsTest : public QObject {
    Q_OBJECT

private slots:
    void goingForKeysWinsSooner()
    {
        const Pack gated = packWithBehaviours(gatedGoal());
        // With every brick in the goal, none is worth more than another.
        Pack alike = gated;
        Level& level = alike.levels[0];
        level.goal = "all";
        for (auto& [name, group] : level.groups)
            group.parent = "all";
        level.groups["all"] = {};
        for (Block& block : level.blocks)
            block.group = block.group.empty() ? "all" : block.group;
        const std::int64_t aimed = expertsTicksToWin(gated, gated);
        const std::int64_t aimless = expertsTicksToWin(gated, alike);
        QVERIFY(4 * aimed < 3 * aimless);
    }

    void aShotIsWorthWhatItOpens()
    {
        Level level = gatedGoal();
        level.blocks.push_back(brickAt({740, 300}, "", "bonus"));
        level.blocks.push_back(brickAt({150, 300}, "", "bonus"));
        level.blocks.push_back(brickAt({300, 400}, "", "hole"));
        level.blocks.push_back(brickAt({400, 135}, "", "hole"));
        level.chosen.ballRadius = 4;
        const Game game(packWithBehaviours(level), level);
        const auto upFrom = [&](double x) {
            return worthOfFlight(game, Ball::launched(0, {x, 500}, {0, -400}), 1);
        };
        const double throughPortalToGoal = upFrom(300);
        const double lock = upFrom(60);
        const double hiddenLock = upFrom(740);
        const double spare = upFrom(150);
        QCOMPARE(throughPortalToGoal, 1);
        QVERIFY(lock < throughPortalToGoal && hiddenLock < lock && spare < hiddenLock / 10);
        QCOMPARE(upFrom(400), 0);
    }

    void harmfulItemsAreNotWanted()
    {
        QVERIFY(isWanted({.item = Item::Wide, .amount = 1.5}));
        QVERIFY(isWanted({.item = effectNamed("magnet")}));
        QVERIFY(!isWanted({.item = Item::Wide, .amount = 0.5}));
        QVERIFY(!isWanted({.item = Item::Slow, .amount = 2}));
        QVERIFY(!isWanted({.item = effectNamed("loseLife")}));
    }

    void theExpertCopesWithGhostsFrostAndBumpers()
    {
        for (Level level : {rectLevel(), roundLevel()}) {
            const Vec2 center = level.arena.center();
            for (int column = -2; column <= 2; ++column)
                level.blocks.push_back(brickAt(center + Vec2{60.0 * column, -100}, "",
                                               column % 2 == 0 ? "spring" : "red"));
            Pack pack = packWithBehaviours(level);
            pack.items = {{"ghost", {.effect = effectNamed("ghost"), .seconds = 0}},
                          {"frost", {.effect = effectNamed("freeze"), .seconds = 0.2}}};
            int wins = 0;
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                Game game(pack, level, {.seed = seed});
                for (Bot bot(skills.back(), seed); !game.isOver() && game.time() < 300;) {
                    if (game.ticks() % (std::int64_t{3} * ticksPerSecond) == 0) {
                        game.giveDrop("ghost");
                        game.giveDrop("frost");
                    }
                    game.tick(bot(game));
                }
                wins += game.phase() == Phase::Won ? 1 : 0;
            }
            QVERIFY2(wins >= 18, QByteArray::number(wins));
        }
    }

    void theHeatMapGoesByTheLevelsOwnBricks()
    {
        Level level = rectLevel();
        level.lives = 99;
        level.groups = {{"first", {}}, {"decoy", {.until = "first"}}, {"last", {.after = "first"}}};
        level.blocks = {brickAt({100, 300}, "first", "vine"), brickAt({650, 100}, "decoy"),
                        brickAt({400, 100}, "", "bonus")};
        fenceIn(level, {650, 100}, "decoy");
        fenceIn(level, {400, 100}, "");
        level.rings = {{.inner = 20,
                        .outer = 40,
                        .count = 3,
                        .kind = "red",
                        .center = Vec2{400, 300},
                        .group = "last"}};
        level.rings[0].setBrick(1, std::nullopt);
        const BotReport report = simulate(packWithBehaviours(level), level, {skills.back(), 1, 10});
        QCOMPARE(report.count(Outcome::Cleared), 10);
        const std::vector<double> falls = report.fallSeconds();
        QCOMPARE(falls.size(), 14U);
        QVERIFY(0 < falls[0] && falls[0] < falls[1] && falls[1] < falls[11] &&
                falls[1] < falls[13]);
        QCOMPARE(falls[2], infinity);
        QVERIFY(falls[3] < 0 && falls[12] < 0);
        std::vector<int> last = report.lastStanding();
        std::ranges::sort(last);
        QCOMPARE(last, (std::vector{0, 11, 13}));
    }

    void aStuckGameBlamesTheKeyAndNotWhatWaitsForIt()
    {
        Level level = rectLevel();
        level.lives = 999;
        level.groups = {{"key", {}}, {"wave", {.after = "key"}}};
        level.blocks = {brickAt({400, 100}, "key"), brickAt({100, 100}, "wave")};
        fenceIn(level, {400, 100}, "");
        const BotReport report = simulate(packWithBehaviours(level), level, {skills.back(), 1, 2});
        QCOMPARE(report.count(Outcome::Stuck), 2);
        QCOMPARE(report.fallSeconds().at(1), infinity);
        QCOMPARE(report.lastStanding(), std::vector{0});
    }

    void theTimeLimitCountsBricksYetToCome()
    {
        Level level = rectLevel();
        level.lives = 999;
        level.groups = {{"key", {}}, {"wave", {.after = "key"}}};
        level.blocks = {brickAt({400, 100}, "key"),
                        brickAt({100, 100}, "wave", "tough"),
                        {0, 300, 800, 20, "weed"},
                        {0, 250, 800, 20, "steel"}};
        const BotReport report = simulate(packWithBehaviours(level), level, {skills.back(), 1, 1});
        QCOMPARE(report.count(Outcome::OutOfTime), 1);
        QCOMPARE(report.simulatedSeconds(), 3'600 + 10 * (1 + 3 + 2 + 1));
    }

    void randomGamesKeepTheRules()
    {
        GameSoakReport report = soakGames(1, 60);
        QCOMPARE(QString::fromStdString(report.fault), "");
        for (const EventType type : {EventType::Won, EventType::Arrived, EventType::Vanished,
                                     EventType::Grown, EventType::Regrown, EventType::PortalIn})
            QVERIFY(report.events[type] > 0);
        QVERIFY(report.effectsCaught.size() > effectTable.size() - 4);
    }
};

RINGBRICK_SUITE(PlotBotsTest, NoApplication)
#include "plot_bots_test.moc"
