#include "engine/physics/brick_shape.h"
#include "tests/support/check.h"
#include "tests/support/distance_check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

class BehavioursTest : public QObject {
    Q_OBJECT

private slots:
    void anExplosionTakesItsNeighboursAndNoMore()
    {
        Level level = rectLevel();
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 5; ++column)
                level.blocks.push_back({275.0 + column * 50, 100.0 + row * 20, 50, 20, "tough"});
        }
        level.blocks[17].kind = "charge";
        level.blocks[16].kind = "steel";
        Game game = gameWithBall(level, {400, 400}, {0, -1});
        QVERIFY(playUntil(game, EventType::Explosion, 1));
        QString left;
        for (int brick = 0; brick < 20; ++brick)
            left += game.world().isSolid(brick) ? u'#' : u'.';
        QCOMPARE(left, "#####"
                       "#####"
                       "#...#"
                       "##..#");
        QCOMPARE(game.score(), 50 + 4 * 150);
    }

    void aChainRunsFromBlocksRoundASpinningRing()
    {
        Level level = rectLevel();
        level.blocks = {{375, 310, 50, 20, "charge"}, {375, 70, 50, 20, "red"}};
        level.rings = {{70, 100, 12, "charge", Vec2{400, 200}, 0, 5, 2},
                       {0, 30, 3, "red", Vec2{400, 200}}};
        Game game = gameWithBall(level, {400, 400}, {0, -1});
        playUntil(game, EventType::Won, 1);
        QCOMPARE(game.breakableLeft(), 3);
        QVERIFY(game.world().isSolid(14));
    }

    void theFirstHitOnlyShowsAHiddenBrick()
    {
        Level level = rectLevel();
        level.blocks = {{375, 400, 50, 20, "ghost"}};
        Game game = gameWithBall(level, {400, 500}, {0, -1});
        QVERIFY(game.bricks()[0].hidden);
        QVERIFY(playUntil(game, EventType::Hit, 1));
        QVERIFY(!game.bricks()[0].hidden);
        QVERIFY(game.world().isSolid(0));
        QVERIFY(firstBall(game).velocity.y > 0);
        QVERIFY(playUntil(game, EventType::Break, 2));
    }

    void aBrokenBrickGrowsBackAndStopsABallOnItsWay()
    {
        Level level = rectLevel();
        level.chosen.ballSpeed = 100;
        level.blocks = {{75, 400, 50, 20, "weed", 0, "life"}};
        Game game = gameWithBall(level, {100, 430}, {0, -1});
        game.addBall({90, 431}, {0, -1});
        QVERIFY(playUntil(game, EventType::Break, 1));
        const double broken = game.time();
        game.addBall({100, 100}, {0, 1});
        QVERIFY(playUntil(game, EventType::Regrown, 3));
        CHECK_NEAR(game.time() - broken, 2, 0.01);
        QVERIFY(game.bricks()[0].hitsLeft == 1);
        QVERIFY(game.breakableLeft() == 1);
        CHECK_NEAR(playUntil(game, EventType::Break, 2).value().position, (Vec2{100, 392}), 1e-9);
        QVERIFY(game.score() == 50);
        QVERIFY(game.items().empty());
        playUntil(game, EventType::Won, 4.1);
        QCOMPARE(game.bricks()[0].hitsLeft, 2);
    }

    void nothingGrowsOntoABall()
    {
        int regrown = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Random random(seed);
            Level level = randomLevel(random);
            level.chosen.ballSpeed = level.arena.shorterSide() / 2;
            for (Block& block : level.blocks)
                block.kind = "weed";
            for (Ring& ring : level.rings)
                ring.kind = "weed";
            std::vector<Kind> kinds = testKinds();
            kinds.back().hits = 1;
            kinds.back().regenerates = 0.02;
            Game game(level, kinds, {.endless = true});
            while (game.time() < 30) {
                game.tick(followBall(game));
                for (const Event& event : game.events()) {
                    if (event.type != EventType::Regrown || game.balls().empty())
                        continue;
                    ++regrown;
                    const Vec2 ball = firstBall(game).positionAt(game.time());
                    QVERIFY(
                        length(
                            BrickShape(game.world(), event.brick, game.time()).nearestPoint(ball) -
                            ball) > level.ballRadius());
                    QVERIFY(event.brick >= std::ssize(level.blocks) ||
                            distanceToBlock(level.blocks[event.brick], ball) > level.ballRadius());
                }
            }
        }
        QVERIFY(regrown > 500);
    }

    void aBrickThatStaysBrokenOnlyHeals()
    {
        std::vector<Kind> kinds = testKinds();
        std::ranges::find(kinds, "weed", &Kind::name)->staysBroken = true;
        Level level = rectLevel();
        level.blocks = {{300, 200, 200, 20, "weed"}};
        for (const int balls : {1, 2}) {
            Game game(level, kinds, {.endless = true});
            for (int ball = 0; ball < balls; ++ball)
                game.addBall({350.0 + 100 * ball, 300}, {0, -1});
            QVERIFY(!playUntil(game, EventType::Regrown, 6, {.steer = -1}));
            QCOMPARE(game.bricks()[0].hitsLeft, balls == 1 ? 2 : 0);
        }
    }
};

RINGBRICK_SUITE(BehavioursTest, NoApplication)
#include "behaviours_test.moc"
