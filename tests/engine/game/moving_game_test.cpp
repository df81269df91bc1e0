#include "engine/analysis/simulation.h"
#include "engine/game/play_session.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// The group "g" waits where it is drawn until `seconds`, and is then 300 to the right for long.
Level levelThatShiftsAt(double seconds)
{
    Level level = rectLevel();
    level.groups["g"].motion = {.period = seconds + 100.2,
                                .points = {{{}, seconds}, {{300, 0}, 100}}};
    return level;
}

} // namespace

class MovingGameTest : public QObject {
    Q_OBJECT

private slots:
    void aBlastReachesWhatIsNextToItNow()
    {
        Level level = levelThatShiftsAt(0);
        level.blocks = {blockIn("g", {100, 100, 50, 20, "charge"}),
                        {50, 100, 50, 20, "red"},
                        {450, 100, 50, 20, "red"},
                        blockIn("g", {100, 80, 50, 20, "red"})};
        Game game = gameWithBall(level, {425, 400}, {0, -1});
        CHECK_NEAR(playUntil(game, EventType::Explosion, 2).value().position, (Vec2{425, 110}),
                   1e-9);
        QVERIFY(game.world().isSolid(1));
        QVERIFY(!game.world().isSolid(2));
        QVERIFY(!game.world().isSolid(3));
    }

    void aDropFallsFromWhereItsBrickIs()
    {
        Level level = levelThatShiftsAt(0);
        level.blocks = {blockIn("g", {100, 100, 50, 20, "red", 0, "wide"})};
        Game game = gameWithBall(level, {425, 400}, {0, -1});
        QVERIFY(playUntil(game, EventType::Break, 2));
        QCOMPARE(game.items().size(), 1U);
        CHECK_NEAR(game.items()[0].position, (Vec2{425, 110}), 3);
    }

    void aBrickRegrowsWhereItsGroupHasGone()
    {
        Level level = levelThatShiftsAt(1);
        level.blocks = {blockIn("g", {100, 100, 50, 20, "weed"})};
        Game game = gameWithBall(level, {125, 200}, {0, -1});
        game.give(Item::Pierce);
        QVERIFY(playUntil(game, EventType::Break, 1));
        CHECK_NEAR(playUntil(game, EventType::Regrown, 3).value().position, (Vec2{425, 110}), 1e-9);
    }

    void aBoltMeetsAMovingBrick()
    {
        Level level = levelThatShiftsAt(0);
        level.blocks = {blockIn("g", {0, 100, 200, 20, "red"})};
        Game game = gameWithBall(level, {20, 300}, {0, -1});
        game.give(Item::Laser);
        const Event event = playUntil(game, EventType::Break, 1.5, {.launch = true}).value();
        QCOMPARE(event.ball, -1);
        QVERIFY(event.position.x > 300);
    }

    void aTrappedBallComesBackForFree()
    {
        Level level = rectLevel();
        level.groups["g"].motion = sliding({0, -100}, 4);
        level.blocks = {blockIn("g", {0, 100, 800, 20, "steel"}), {0, 300, 50, 20, "red"}};
        Game game(level, testKinds());
        game.addBall({400, 50}, {0, 1});
        QVERIFY(playUntil(game, EventType::BallRecalled, 3));
        QCOMPARE(game.lives(), level.lives);
        QCOMPARE(game.phase(), Phase::Serving);
    }

    void aBallPinchedAgainstThePaddleComesBackForFree()
    {
        Level level = rectLevel();
        level.chosen.paddleWidth = 700;
        level.groups["g"].motion = sliding({0, 200}, 4);
        level.blocks = {blockIn("g", {0, 400, 800, 20, "steel"}), {0, 100, 50, 20, "red"}};
        Game game(level, testKinds());
        game.addBall({400, 480}, {0, 1});
        QVERIFY(playUntil(game, EventType::BallRecalled, 3));
        QCOMPARE(game.lives(), level.lives);
    }

    void aPinchBreaksABrickThatCanBreak()
    {
        Level level = rectLevel();
        level.groups["g"].motion = sliding({0, -100}, 4);
        level.blocks = {blockIn("g", {0, 100, 800, 20, "tough"}), {0, 300, 50, 20, "red"}};
        Game game(level, testKinds());
        game.addBall({400, 50}, {0, 1});
        QCOMPARE(playUntil(game, EventType::Break, 3).value().brick, 0);
        QCOMPARE(game.balls().size(), 1U);
    }

    void rewindsAndReplaysLandOnTheSameState()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            Level level = randomMovingLevel(random);
            level.chosen.ballSpeed = level.arena.shorterSide();
            PlaySession session(packOf(level), {.seed = seed, .endless = true});
            session.setPilot([](const Game& game) { return followBall(game); });
            std::uint64_t halfway = 0;
            for (int tick = 1; tick <= 1'200; ++tick) {
                session.step();
                halfway = tick == 500 ? session.game().stateHash() : halfway;
            }
            QCOMPARE(session.replay().run().stateHash(), session.game().stateHash());
            session.rewind(700);
            QCOMPARE(session.game().stateHash(), halfway);
        }
    }

    void botsForeseeMovingBricks()
    {
        // A bat that sends the ball back early, and to the side.
        Level level = rectLevel();
        level.groups["row"].motion = sliding({300, 0}, 3);
        level.groups["bat"].motion = spinning({400, 300}, 100);
        level.blocks = {blockIn("bat", {300, 295, 200, 10, "steel"})};
        for (int index = 0; index < 10; ++index)
            level.blocks.push_back(blockIn("row", {50.0 * index, 100, 50, 20, "red"}));
        const BotReport report = simulate(level, testKinds(), {skills.back(), 1, 40});
        QCOMPARE(report.count(Outcome::Cleared), 40);
        QVERIFY(report.ballsLostPerGame() < 0.3);
    }
};

RINGBRICK_SUITE(MovingGameTest, NoApplication)
#include "moving_game_test.moc"
