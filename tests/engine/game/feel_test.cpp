#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// Seconds until the ball is back at the paddle, or past it, under its own power.
double secondsToComeBack(Level level, Vec2 from, Vec2 heading, std::uint64_t seed)
{
    level.chosen.paddleWidth = 1e6;
    Game game = gameWithBall(level, from, heading, seed);
    return playUntil(game, EventType::Return, 29.9) ? game.time() : infinity;
}

} // namespace

class FeelTest : public QObject {
    Q_OBJECT

private slots:
    void aNearlyHorizontalBallComesBack()
    {
        for (const double degrees : {0.0, 0.5, 2.0, -0.5, -2.0, 180.0, 179.5, 182.0}) {
            QVERIFY(secondsToComeBack(rectLevel(), {400, 200}, direction(degrees), 1) < 13);
            Game game = gameWithBall(rectLevel(), {400, 200}, direction(degrees));
            QVERIFY(playUntil(game, EventType::Wall, 2));
            CHECK_NEAR(std::abs(firstBall(game).velocity.y), 400 * direction(10).y, 1e-9);
        }
    }

    void aLoopIsBrokenWithoutARecall()
    {
        Level corners = rectLevel();
        corners.blocks = {{300, 150, 50, 50, "steel"}, {450, 300, 50, 50, "steel"}};
        Level shelves = rectLevel();
        shelves.blocks = {{375, 100, 50, 20, "steel"}, {375, 300, 50, 20, "steel"}};
        Level diamond = shelves;
        diamond.blocks[0] = {380, 100, 40, 40, "steel", 45};
        Level cup = roundLevel();
        cup.blocks = {{-25, -120, 50, 20, "steel"}, {-25, 100, 50, 20, "steel"}};
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const double betweenFaces = secondsToComeBack(shelves, {400, 200}, {0, -1}, seed);
            QVERIFY(betweenFaces > 10);
            QVERIFY(betweenFaces < 29.9);
            QVERIFY(secondsToComeBack(corners, {400, 250}, {1, 1}, seed) < 29.9);
            QVERIFY(secondsToComeBack(diamond, {400, 200}, {0, -1}, seed) < 29.9);
            QVERIFY(secondsToComeBack(cup, {}, {0, -1}, seed) < 29.9);
        }
    }

    void aCaughtBallIsRecalledForFree()
    {
        Level level = roundLevel();
        level.rings = {{100, 120, 1, "steel"}, {200, 220, 1, "red"}};
        Game game(level, testKinds());
        game.addBall({10, 20}, {1, 0});
        QVERIFY(playUntil(game, EventType::BallRecalled, 31));
        QCOMPARE(game.time(), 30);
        QVERIFY(game.phase() == Phase::Serving);
        QVERIFY(game.lives() == 3);
    }

    void aRoundArenaKeepsAFifthOfTheSpeedAlongTheRadius()
    {
        Level level = roundLevel();
        level.rings = {{100, 120, 1, "steel"}};
        Game game = gameWithBall(level, {-200, 129.9}, {1, 0});
        const Vec2 outward = normalized(playUntil(game, EventType::Hit, 1).value().position);
        CHECK_NEAR(dot(firstBall(game).velocity, outward), 400.0 / 5, 1e-9);
    }

    void aShallowBallIsNeverTurnedIntoTheSurface()
    {
        Random random(2);
        const Feel feel(rectLevel());
        for (int round = 0; round < 10'000; ++round) {
            const Vec2 velocity = direction(random.between(-10, 10)) * (400 * random.sign());
            const Vec2 normal =
                rotated(normalized(velocity), direction(random.between(-89.9, 89.9)));
            const Contact contact{.normal = normal,
                                  .surfaceSpeed = dot(velocity, normal) * random.between(-1, 0.9)};
            for (const Vec2 turned :
                 {feel.steepened(velocity, contact), Feel::nudged(velocity, contact, random)}) {
                QVERIFY(dot(turned, normal) > contact.surfaceSpeed);
                CHECK_NEAR(length(turned), 400, 1e-9);
            }
            if (contact.surfaceSpeed <= 0)
                QVERIFY(std::abs(feel.steepened(velocity, contact).y) > 69.4);
        }
    }

    void theLeastAngleCanBeSwitchedOff()
    {
        Level level = rectLevel();
        level.chosen.shallowAngle = 0;
        Game game = gameWithBall(level, {400, 200}, {1, 0});
        QVERIFY(playUntil(game, EventType::Wall, 2));
        QCOMPARE(firstBall(game).velocity, (Vec2{-400, 0}));
    }

    void speedFollowsTheDistanceFromTheCentre()
    {
        for (const auto& [ratio, atCenter, atRim] :
             {std::tuple{2.0, 200, 400}, {0.5, 400, 200}, {1.0, 400, 400}}) {
            Level level = roundLevel();
            level.rimSpeed = ratio;
            Game game = gameWithBall(level, {}, {1, 0});
            CHECK_NEAR(length(firstBall(game).velocity), atCenter, 1e-9);
            while (firstBall(game).positionAt(game.time()).x < 390)
                game.tick({});
            CHECK_NEAR(length(firstBall(game).velocity), atRim, 1e-9);
        }
    }

    void aStalledBallIsAimedAtTheCentre()
    {
        const Feel feel(rectLevel());
        for (const Vec2 velocity :
             {Vec2{}, Vec2{1e-9, 0}, Vec2{std::nan(""), 1}, Vec2{infinity, 0}})
            QCOMPARE(feel.unstalled(velocity, {100, 300}, 400), (Vec2{400, 0}));
        QCOMPARE(feel.unstalled({3, 4}, {100, 300}, 400), (Vec2{3, 4}));
    }

    void aCrushBreaksABreakableBrickAtOnce()
    {
        Level level = rectLevel();
        level.chosen.ballSpeed = 50;
        level.rings = {{0, 400, 1, "tough", Vec2{400, 100}, 190, -20, 340}};
        std::vector<Kind> kinds = testKinds();
        kinds[1].hits = 1'000'000;
        Game game(level, kinds);
        game.addBall({700, 40}, {0.1, -1});
        QVERIFY(playUntil(game, EventType::Crush, 8));
        QCOMPARE(game.phase(), Phase::Won);
    }

    void anHourAmongGrindingRingsEndsSanely()
    {
        for (const double spin : {45, 170, 720}) {
            Level level = roundLevel();
            for (int ring = 0; ring < 4; ++ring)
                level.rings.push_back({100.0 + 36 * ring,
                                       128.0 + 36 * ring,
                                       6,
                                       "steel",
                                       {},
                                       0,
                                       ring % 2 == 0 ? spin : -spin,
                                       30});
            Game game(level, testKinds(), {.endless = true});
            const double fastest = 1.05 * 500 + spin * radiansPerDegree * 236;
            int hitsWithin = 0;
            int returns = 0;
            Random random(4);
            while (game.time() < 3600 || game.balls().empty()) {
                game.tick(followBall(game, random.between(-8, 8)));
                // Fast rings let few balls in, so some are put there.
                if (std::fmod(game.time(), 10) == 0 && game.balls().size() < 3)
                    game.addBall({}, direction(random.between(0, 360)));
                for (const Event& event : game.events())
                    hitsWithin +=
                        event.type == EventType::Hit && length(event.position) < 200 ? 1 : 0;
                returns += countOf(game, EventType::Return);
                for (const PlayBall& ball : game.balls()) {
                    const double speed = length(ball.flight.velocity);
                    const bool sane = speed > 100 && speed < fastest &&
                                      length(ball.flight.positionAt(game.time())) <= 410;
                    if (!sane)
                        QFAIL(qPrintable(QString("speed %1 at %2 s").arg(speed).arg(game.time())));
                }
            }
            QVERIFY2(hitsWithin > 100 && returns > 1'000,
                     qPrintable(QString("%1 hits, %2 returns").arg(hitsWithin).arg(returns)));
        }
    }
};

RINGBRICK_SUITE(FeelTest, NoApplication)
#include "feel_test.moc"
