#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void theBallWaitsOnThePaddleUntilLaunched()
    {
        Game game(rectLevel(), testKinds(), {.endless = true});
        QVERIFY(!playUntil(game, EventType::Launch, 1, {200}));
        QCOMPARE(game.phase(), Phase::Serving);
        QCOMPARE(game.paddle().servePoint(), (Vec2{200, 556}));
        QCOMPARE(playUntil(game, EventType::Launch, 1, {.launch = true}).value().position,
                 (Vec2{200, 556}));
        CHECK_NEAR(length(firstBall(game).velocity), 400, 1e-9);
        QVERIFY(firstBall(game).velocity.y < -380);
    }

    void theSlidingPaddleStopsAtTheWalls()
    {
        Game game(rectLevel(), testKinds(), {.endless = true});
        playUntil(game, EventType::Won, 0.25, {.steer = 1});
        CHECK_NEAR(game.paddle().position(), 600, 1e-9);
        playUntil(game, EventType::Won, 1, {.steer = 1});
        CHECK_NEAR(game.paddle().position(), 752, 1e-9);
        game.tick({-1e9});
        CHECK_NEAR(game.paddle().position(), 48, 1e-9);
    }

    void theRightKeyMovesTheArcPaddleRight()
    {
        Game game(roundLevel(), testKinds(), {.endless = true});
        playUntil(game, EventType::Won, 0.1, {.steer = 1});
        CHECK_NEAR(game.paddle().position(), 90 - 0.4 / radiansPerDegree, 1e-9);
        QVERIFY(game.paddle().servePoint().x > 100);
    }

    void theSlidingPaddleSteersByOffset()
    {
        for (const double offset : {-0.99, -0.5, 0.0, 0.25, 0.99}) {
            Game game = gameWithBall(rectLevel(), {400 + offset * (48 + 8), 500}, {0, 1});
            QVERIFY(playUntil(game, EventType::Return, 1));
            CHECK_NEAR(firstBall(game).velocity, direction(-90 + offset * 60) * 404, 1e-9);
        }
    }

    void theArcPaddleTurnsTheBallTowardsTheEndItHit()
    {
        for (const double paddleAngle : {90.0, 180.0, -179.0, 0.0}) {
            for (const double offset : {-0.8, 0.0, 0.5}) {
                // Half the paddle is 0.25 rad, and the ball's radius adds to it.
                const double hitAngle =
                    paddleAngle + offset * (0.25 + 2 * std::asin(5.0 / 384)) / radiansPerDegree;
                Game game =
                    gameWithBall(roundLevel(), direction(hitAngle) * 100, direction(hitAngle));
                QVERIFY(playUntil(game, EventType::Return, 1, {paddleAngle}));
                const Vec2 velocity = firstBall(game).velocity;
                CHECK_NEAR(velocity,
                           direction(hitAngle + 180 - offset * 0.95 / radiansPerDegree) * 404,
                           1e-6);
                QVERIFY(dot(velocity, perpendicular(direction(hitAngle))) * offset >= 0);
            }
        }
    }

    void returnsSpeedTheBallUpToTheCap()
    {
        Game game = gameWithBall(rectLevel(), {400, 500}, {0, 1});
        for (int returns = 1; returns <= 30; ++returns) {
            QVERIFY(playUntil(game, EventType::Return, 4));
            CHECK_NEAR(length(firstBall(game).velocity),
                       400 * std::min(std::pow(1.01, returns), 1.25), 1e-9);
        }
    }

    void aBrickBreaksAfterItsHitsAndTheLastOneWins()
    {
        Level level = rectLevel();
        level.blocks = {{375, 300, 50, 20, "tough"}, {0, 0, 50, 20, "steel"}};
        Game game(level, testKinds());
        game.addBall({400, 500}, {0, -1});
        for (const int left : {2, 1}) {
            QCOMPARE(playUntil(game, EventType::Hit, 3).value().brick, 0);
            QCOMPARE(game.bricks()[0].hitsLeft, left);
            QCOMPARE(game.score(), 0);
        }
        QVERIFY(playUntil(game, EventType::Break, 3));
        QCOMPARE(countOf(game, EventType::Won), 1);
        QCOMPARE(game.phase(), Phase::Won);
        QCOMPARE(game.score(), 150);
        const auto hash = game.stateHash();
        game.tick({100, 0, true});
        QCOMPARE(game.stateHash(), hash);
    }

    void anIndestructibleBrickStays()
    {
        Level level = rectLevel();
        level.blocks = {{375, 500, 50, 20, "steel"}};
        Game game = gameWithBall(level, {400, 540}, {0, -1});
        QVERIFY(playUntil(game, EventType::Hit, 1));
        QVERIFY(!playUntil(game, EventType::Break, 5));
        QVERIFY(game.world().isSolid(0));
    }

    void aHitOnAJointDamagesOneBrick()
    {
        Level level = rectLevel();
        level.blocks = {{400, 200, 50, 20, "red"}, {350, 200, 50, 20, "red"}};
        for (const auto& [x, brick] : {std::pair{400.0, 0}, {399.99, 1}, {400.01, 0}}) {
            Game game = gameWithBall(level, {x, 400}, {0, -1});
            QCOMPARE(playUntil(game, EventType::Break, 1).value().brick, brick);
            QCOMPARE(game.breakableLeft(), 1);
            QCOMPARE(firstBall(game).velocity, (Vec2{0, 400}));
        }
    }

    void aBallFliesOnWhereAnotherHasBrokenItsTarget()
    {
        Level level = rectLevel();
        level.blocks = {{375, 200, 50, 20, "red"}};
        Game game = gameWithBall(level, {400, 500}, {0, -1});
        game.addBall({400, 300}, {0, -1});
        QVERIFY(playUntil(game, EventType::Break, 1));
        CHECK_NEAR(playUntil(game, EventType::Wall, 2).value().position, (Vec2{400, 8}), 1e-9);
    }

    void theLastBallCostsALife()
    {
        for (Level level : {rectLevel(), roundLevel()}) {
            const Vec2 center = level.arena.center();
            level.lives = 2;
            level.blocks = {{center.x, center.y - 200, 50, 20, "red"}};
            Game game(level, testKinds());
            game.addBall(center, {1, 1});
            game.addBall(center - Vec2{50, 50}, {1, 1});
            QVERIFY(playUntil(game, EventType::BallLost, 3));
            QCOMPARE(game.lives(), 2);
            QVERIFY(playUntil(game, EventType::BallLost, 3));
            QCOMPARE(game.lives(), 1);
            QCOMPARE(game.phase(), Phase::Serving);
            game.addBall(center, {1, 1});
            QVERIFY(playUntil(game, EventType::Lost, 3));
            QCOMPARE(game.lives(), 0);
        }
    }

    void aLevelWithNothingToBreakIsWon()
    {
        QCOMPARE(Game(rectLevel(), testKinds()).phase(), Phase::Won);
    }

    void framesBecomeWholeTicks()
    {
        FrameClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 1440; ++frame)
            ticks += clock.ticksFor(1.0 / 144);
        CHECK_NEAR(ticks + clock.blend(), 1200, 1e-6);
        QCOMPARE(FrameClock().ticksFor(2), 4);
    }
};

RINGBRICK_SUITE(GameTest, NoApplication)
#include "game_test.moc"
