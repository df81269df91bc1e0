#include "engine/analysis/problems.h"
#include "engine/json/pack_json.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Level tinyBall()
{
    Level level = rectLevel();
    level.chosen.ballRadius = 0.0001;
    level.chosen.ballSpeed = 10'000'000;
    level.blocks = {{0, 100, 390, 20, "steel"}, {410, 100, 390, 20, "steel"}, {0, 0, 9, 9, "red"}};
    level.rings = {{50, 70, 3'600, "steel", {}, 0, 3'600, 0.05}};
    return level;
}

Level buriedBall()
{
    Level level = rectLevel();
    level.blocks = {{-10, -10, 900, 700, "steel"}, {350, 500, 100, 100, "tough"}};
    level.rings = {{0, 900, 1, "steel", {}, 0, 720}};
    return level;
}

/// Each lies a hair off the last, so that none can stand for the others.
Level stacked(const char* kind, int count)
{
    Level level = rectLevel();
    level.chosen.ballSpeed = 50'000;
    for (int index = 0; index < count; ++index)
        level.blocks.push_back({100 + index * 1e-4, 280, 600, 20, kind, index * 1e-5});
    level.blocks.push_back({-90, -90, 20, 20, "red"});
    return level;
}

Level stackedRings()
{
    Level level = rectLevel();
    for (int index = 0; index < 1'000; ++index)
        level.rings.push_back({100 + index * 0.01, 130, 90, "steel",
                               Vec2{400 + index % 2 * 0.5, 300}, 1.0 * index, 30.0 * (index % 3),
                               3.9});
    level.blocks = {{390, 290, 20, 20, "red"}};
    return level;
}

} // namespace

/// Without the bounds on a tick's and a check's work these take minutes, which CTest's time limit
/// catches.
class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void aLegalLevelIsPlayedAndChecked_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("flaw");
        QTest::newRow("tiny ball") << tinyBall() << "";
        QTest::newRow("ball inside bricks") << buriedBall() << "blocks-paddle";
        QTest::newRow("stacked steel") << stacked("steel", 20'000) << "unchecked";
        QTest::newRow("stacked charges") << stacked("charge", 99'999) << "overlap";
        QTest::newRow("stacked weeds") << stacked("weed", 20'000) << "overlap";
        QTest::newRow("stacked rings") << stackedRings() << "unchecked";
    }

    void aLegalLevelIsPlayedAndChecked()
    {
        QFETCH(Level, level);
        QFETCH(QString, flaw);
        Warnings warnings;
        QVERIFY(readPack(writePack(packOf(level)), warnings) == packOf(level));
        const std::vector<Problem> problems = findProblems(level, testKinds());
        QVERIFY(flaw.isEmpty() ? problems.empty()
                               : std::ranges::any_of(problems, [&](const Problem& problem) {
                                     return problem.flaw.code == flaw.toStdString();
                                 }));
        for (const CollisionMethod method : {CollisionMethod::Exact, CollisionMethod::Stepped}) {
            level.collision = method;
            Game game = gameWithBall(level, {400, 400}, {0.1, -1});
            game.give(Item::Bomb);
            while (game.time() < 1) {
                game.tick(followBall(game));
                for (const PlayBall& ball : game.balls())
                    QVERIFY(level.arena.contains(ball.flight.positionAt(game.time()),
                                                 -2 * level.ballRadius()));
            }
        }
    }

    void explosionsThatWaitStillAllHappen()
    {
        const Level level = stacked("charge", 2'000);
        Game game = gameWithBall(level, {400, 400}, {0, -1});
        int explosions = 0;
        while (game.time() < 2) {
            game.tick({});
            explosions += countOf(game, EventType::Explosion);
        }
        QCOMPARE(explosions, 2'000);
    }

    void aWildTargetLeavesThePaddleOnTheRim()
    {
        Game game = gameWithBall(roundLevel(), {}, {0, -1});
        for (const double target : {1e308, -1e308, 1.2345e25, -7e18}) {
            game.tick({.target = target});
            QVERIFY(std::abs(game.paddle().position()) <= 180);
        }
    }
};

RINGBRICK_SUITE(ExtremesTest, NoApplication)
#include "extremes_test.moc"
