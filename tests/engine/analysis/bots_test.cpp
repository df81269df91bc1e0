#include "engine/analysis/bot.h"
#include "engine/analysis/simulation.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

constexpr Skill expert = skills.back();

Level row()
{
    Level level = rectLevel();
    for (int column = 0; column < 16; ++column)
        level.blocks.push_back({50.0 * column, 100, 50, 20, "tough"});
    level.chosen.ballSpeed = 520;
    return level;
}

Level rings()
{
    Level level = roundLevel();
    level.rings = {{60, 90, 8, "tough", {}, 0, 20, 2}, {130, 160, 16, "red", {}, 0, -20, 2}};
    return level;
}

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheSeedDecides()
    {
        Level level = rings();
        level.dropChance = 0.3;
        const BotReport alone = simulate(level, testKinds(), {usualSkill, 5, 40}, {1});
        QCOMPARE(alone.games(), 40);
        for (const int threads : {2, 7})
            QVERIFY(simulate(level, testKinds(), {usualSkill, 5, 40}, {threads}) == alone);
        QVERIFY(simulate(level, testKinds(), {usualSkill, 6, 40}, {1}) != alone);
    }

    void skillShowsInBothArenas()
    {
        for (const Level& level : {row(), rings()}) {
            std::vector<BotReport> reports;
            reports.reserve(skills.size());
            for (const Skill& skill : skills)
                reports.push_back(simulate(level, testKinds(), {skill, 1, 60}));
            QVERIFY(reports[0].ballsLostPerGame() > reports[1].ballsLostPerGame());
            QVERIFY(reports[1].ballsLostPerGame() > reports[2].ballsLostPerGame());
            QVERIFY(reports[2].clearRate() > 0.95);
            QVERIFY(reports[2].clearSeconds(0.5) < reports[1].clearSeconds(0.5));
        }
    }

    void theExpertAimsAtALoneBrick()
    {
        for (Level level : {rectLevel(), roundLevel()}) {
            level.blocks = {{150, 60, 30, 20, "red"}};
            const double aimed =
                simulate(level, testKinds(), {expert, 1, 60}).clearSeconds(0.5).value();
            Skill aimless = expert;
            aimless.shotsWeighed = 1;
            QVERIFY(aimed < 12);
            QVERIFY(2 * aimed < simulate(level, testKinds(), {aimless, 1, 60}).clearSeconds(0.5));
        }
    }

    void theExpertKeepsSeveralBallsGoing()
    {
        for (const Level& level : {rectLevel(), roundLevel()}) {
            const auto secondsWithBoth = [&](const Skill& skill) {
                double seconds = 0;
                for (std::uint64_t seed = 0; seed < 20; ++seed) {
                    Game game = gameWithBall(level, level.arena.center(), direction(-80), seed);
                    game.addBall(level.arena.center() + Vec2{0, 150}, direction(-60));
                    for (Bot bot(skill, seed); game.time() < 20 && game.balls().size() == 2;)
                        game.tick(bot(game));
                    seconds += game.time() / 20;
                }
                return seconds;
            };
            // Left alone, a ball is gone within 3 s.
            QVERIFY(secondsWithBoth(expert) > 7);
            QVERIFY(secondsWithBoth(expert) > secondsWithBoth(skills.front()));
        }
    }

    void aBotIsOnlyAsQuickAsItsSkill()
    {
        const Skill& novice = skills.front();
        Level level = rectLevel();
        level.blocks = {{250, 300, 300, 20, "steel", 20}};
        Game game = gameWithBall(level, {400, 500}, {0, -1});
        Bot bot(novice, 1);
        std::optional<double> bounced;
        double place = game.paddle().position();
        while (countOf(game, EventType::Return) + countOf(game, EventType::BallLost) == 0) {
            game.tick(bot(game));
            const double step =
                std::abs(game.paddle().position() - std::exchange(place, game.paddle().position()));
            QVERIFY(step <= novice.widthsPerSecond * 800 / ticksPerSecond + 1e-9);
            if (!bounced && countOf(game, EventType::Hit) > 0)
                bounced = game.time();
            QVERIFY(step == 0 || game.time() >= bounced.value_or(infinity) + novice.reaction);
        }
        QVERIFY(place < 300);
    }

    void aSealedBrickMeansStuckAndIsLastStanding()
    {
        Level level = rectLevel();
        level.lives = 99;
        level.blocks = {
            {0, 0, 50, 20, "red"}, {0, 100, 800, 20, "steel"}, {0, 200, 800, 20, "red"}};
        const BotReport report = simulate(level, testKinds(), {expert, 1, 5});
        QCOMPARE(report.count(Outcome::Stuck), 5);
        QVERIFY(!report.clearSeconds(0.5));
        QVERIFY(report.failedGame() == 0);
        QCOMPARE(report.lastStanding(), std::vector{0});
        const std::vector<double> falls = report.fallSeconds();
        QCOMPARE(falls[0], infinity);
        CHECK_NEAR(report.simulatedSeconds() / 5 - falls[2], 300, 0.01);
        QVERIFY(falls[1] < 0);
    }

    void aLevelThatRegrowsForEverRunsOutOfTime()
    {
        std::vector<Kind> kinds = testKinds();
        kinds[0].regenerates = 0.01;
        Level level = rectLevel();
        level.lives = 999;
        level.blocks = {
            {0, 100, 800, 20, "red"}, {0, 0, 10, 10, "tough"}, {0, 50, 800, 20, "steel"}};
        QCOMPARE(simulate(level, kinds, {expert, 1, 1}).count(Outcome::OutOfTime), 1);
    }

    void aWatchedGameIsTheOneThatWasCounted()
    {
        const Trial trial{skills.front(), 3, 50};
        const BotReport report = simulate(row(), testKinds(), trial);
        for (const double share : {0.5, 1.0}) {
            const Replay replay = replayOf(packOf(row()), trial, report.clearedGame(share).value());
            const Game end = replay.run();
            QVERIFY(end.phase() == Phase::Won);
            QVERIFY(GameResult::of(end) == replay.result);
            CHECK_NEAR(end.time(), *report.clearSeconds(share), end.time() * 0.002);
        }
        QCOMPARE(replayOf(packOf(row()), trial, report.failedGame().value()).result.phase,
                 Phase::Lost);
    }

    void theFiguresAreRight()
    {
        BotReport report;
        for (int game = 0; game < 200; ++game) {
            const std::int64_t ticks = std::int64_t{game + 1} * 4;
            report.add({game,
                        game < 160 ? Outcome::Cleared : Outcome::Lost,
                        ticks,
                        game % 2,
                        {1, 2, 3, ticks, 0}});
        }
        CHECK_NEAR(report.clearRateRange().first, 0.7391, 1e-4);
        CHECK_NEAR(report.clearRateRange().second, 0.8495, 1e-4);
        QCOMPARE(report.clearSeconds(0.5), 320.0 / ticksPerSecond);
        QCOMPARE(report.clearSeconds(0.9), 576.0 / ticksPerSecond);
        QCOMPARE(report.ballsLostPerGame(), 0.5);
        QCOMPARE(report.histogram(2, 6), (std::vector{89, 71}));
        QCOMPARE(report.lastStanding(), (std::vector{1, 2, 3}));
        CHECK_NEAR(report.fallSeconds()[3], 322.0 / ticksPerSecond, 1e-9);
    }
};

RINGBRICK_SUITE(BotsTest, NoApplication)
#include "bots_test.moc"
