#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <set>

using namespace ringbrick;
using namespace ringbrick::test;

// Every test runs in both arenas. Places are counted from the serve point, with y down.
class ItemsTest : public QObject {
    Q_OBJECT

    static Level arena()
    {
        QFETCH_GLOBAL(bool, round);
        return round ? roundLevel() : rectLevel();
    }

    static Vec2 at(double x, double y) { return Paddle(arena()).servePoint() + Vec2{x, y}; }

    static Block blockAt(double x, double y, const char* kind, const char* drop = "")
    {
        return {at(x, y).x - 25, at(x, y).y - 10, 50, 20, kind, 0, drop};
    }

    static Game gameWith(Item item, std::vector<Block> blocks = {}, Vec2 heading = {0, -1})
    {
        Level level = arena();
        level.blocks = std::move(blocks);
        Game game = gameWithBall(level, at(0, -50), heading);
        game.give(item);
        return game;
    }

    static void playFollowing(Game& game, double seconds)
    {
        for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
            game.tick(followBall(game));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("round");
        QTest::newRow("rect") << false;
        QTest::newRow("round") << true;
    }

    void aDropFallsToThePaddleAndAnUnknownOneIsPoints()
    {
        for (const auto& [drop, score, lives] :
             {std::tuple{"points", 550, 3}, {"my own", 550, 3}, {"life", 50, 4}}) {
            Game game = gameWith(Item::Slow, {blockAt(0, -120, "red", drop)});
            QVERIFY(playUntil(game, EventType::ItemCaught, 2));
            QVERIFY(game.score() == score);
            QVERIFY(game.lives() == lives);
            QVERIFY(game.items().empty());
        }
    }

    void aMissedItemLeaves()
    {
        Level level = arena();
        level.chosen.ballSpeed = 20;
        level.blocks = {blockAt(200, -200, "red", "life")};
        Game game = gameWithBall(level, at(200, -175), {0, -1});
        QVERIFY(playUntil(game, EventType::Break, 1));
        QVERIFY(game.items().size() == 1);
        QVERIFY(!playUntil(game, EventType::ItemCaught, 3));
        QVERIFY(game.items().empty());
        QVERIFY(!game.balls().empty());
    }

    void theDropTableIsDrawnByWeight()
    {
        Level level = arena();
        level.blocks = {blockAt(0, -120, "red")};
        level.dropChance = 0.5;
        level.dropWeights = {{"laser", 1}, {"life", 0}, {"wide", 3}};
        std::map<Item, int> drawn;
        for (std::uint64_t seed = 1; seed <= 2'000; ++seed) {
            Game game = gameWithBall(level, at(0, -99), {0, -1}, seed);
            playUntil(game, EventType::Break, 1);
            for (const FallingItem& item : game.items())
                ++drawn[item.item];
        }
        QCOMPARE(drawn.size(), 2U);
        CHECK_NEAR(drawn[Item::Wide], 750, 70);
        CHECK_NEAR(drawn[Item::Laser], 250, 50);
    }

    void wideAndNarrowLastTheirTimeAndCancelEachOther()
    {
        const auto widthOf = [](const Paddle& paddle) {
            return paddle.isRound() ? paddle.arc().halfWidth() : paddle.box().half.x;
        };
        const double usual = widthOf(Paddle(arena()));
        Game game = gameWith(Item::Wide);
        playFollowing(game, 19.9);
        CHECK_NEAR(widthOf(game.paddle()), 1.5 * usual, 1e-9);
        game.give(Item::Narrow);
        playFollowing(game, 11.9);
        CHECK_NEAR(widthOf(game.paddle()), 0.65 * usual, 1e-9);
        playFollowing(game, 0.3);
        CHECK_NEAR(widthOf(game.paddle()), usual, 1e-9);
    }

    void thePaddleDoesNotGrowOntoABall()
    {
        const Level level = arena();
        const Vec2 beside = level.arena.isRound() ? direction(71) * 385 : Vec2{465, 565};
        Game game = gameWithBall(level, beside, Paddle(level).outwardAt(beside));
        game.addBall(at(0, -300), {0, -1});
        game.give(Item::Wide);
        game.tick({});
        QCOMPARE(game.paddle().widthShare(), 1);
        QVERIFY(playUntil(game, EventType::BallLost, 1));
        QCOMPARE(game.paddle().widthShare(), 1.5);
    }

    void slowAndFastChangeTheSpeed()
    {
        Game game = gameWith(Item::Slow);
        game.tick({});
        CHECK_NEAR(length(firstBall(game).velocity), 280, 1e-9);
        game.give(Item::Fast);
        game.tick({});
        CHECK_NEAR(length(firstBall(game).velocity), 540, 1e-9);
    }

    void multiballTriplesUpToALimit()
    {
        Game game = gameWith(Item::Multiball);
        QCOMPARE(game.balls().size(), 3U);
        CHECK_NEAR(game.balls()[2].flight.velocity, direction(-65) * 400, 1e-9);
        for (int more = 0; more < 4; ++more)
            game.give(Item::Multiball);
        QCOMPARE(game.balls().size(), mostBalls);
    }

    void aStickyPaddleCarriesTheBallUntilLaunchOrTimeOut()
    {
        Game game = gameWith(Item::Sticky, {}, {0, 1});
        QVERIFY(playUntil(game, EventType::Return, 1));
        QVERIFY(!playUntil(game, EventType::Launch, 0.2, {.steer = 1}));
        CHECK_NEAR(firstBall(game).positionAt(game.time()), game.paddle().servePoint(), 1e-6);
        Game waiting = game;
        QVERIFY(playUntil(game, EventType::Launch, 0.02, {.launch = true}));
        QVERIFY(dot(firstBall(game).velocity, game.paddle().outwardAt(firstBall(game).origin)) <
                -400);
        QVERIFY(playUntil(waiting, EventType::Launch, 3));
        QVERIFY(waiting.time() > 3);
    }

    void pierceGoesThroughAllButTheIndestructible()
    {
        Game game = gameWith(Item::Pierce, {blockAt(0, -100, "tough"), blockAt(0, -120, "ghost"),
                                            blockAt(0, -200, "steel")});
        QVERIFY(playUntil(game, EventType::Hit, 1));
        QVERIFY(game.breakableLeft() == 0);
        QVERIFY(firstBall(game).velocity.y > 0);
    }

    void aBombBallBlowsUpWhatItHits()
    {
        Game game = gameWith(Item::Bomb, {blockAt(0, -100, "tough"), blockAt(50, -100, "tough"),
                                          blockAt(100, -100, "red")});
        QVERIFY(playUntil(game, EventType::Explosion, 1));
        QVERIFY(game.breakableLeft() == 1);
        QVERIFY(game.world().isSolid(2));
    }

    void theLaserFiresFromBothEnds()
    {
        const double end = arena().arena.isRound() ? 70 : 48;
        Game game = gameWith(Item::Laser, {blockAt(-end, -100, "red"), blockAt(end, -100, "red")});
        QVERIFY(playUntil(game, EventType::Break, 0.6));
        game.tick({});
        QVERIFY(game.breakableLeft() == 0);
        QVERIFY(firstBall(game).velocity == Vec2(0, -400));
    }

    void theShieldKeepsTheBallInForItsTime()
    {
        Game game = gameWith(Item::Shield, {}, {1, 0.2});
        QVERIFY(!playUntil(game, EventType::BallLost, 11.9));
        QVERIFY(playUntil(game, EventType::BallLost, 15));
    }

    void randomIsAnyOfTheOthers()
    {
        std::set<Item> seen;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Game game = gameWithBall(arena(), at(0, -50), {0, -1}, seed);
            game.give(Item::Random);
            const std::map<Item, bool> atOnce = {{Item::Points, game.score() > 0},
                                                 {Item::Life, game.lives() > 3},
                                                 {Item::Multiball, game.balls().size() > 1}};
            for (const ItemInfo& info : itemTable) {
                if (game.has(info.item) || (atOnce.contains(info.item) && atOnce.at(info.item)))
                    seen.insert(info.item);
            }
        }
        QCOMPARE(seen.size(), itemTable.size() - 1);
    }

    void losingTheBallEndsEveryItem()
    {
        Game game = gameWith(Item::Wide, {}, {1, 0.2});
        game.give(Item::Laser);
        QVERIFY(playUntil(game, EventType::BallLost, 3));
        QVERIFY(!game.has(Item::Laser));
        QVERIFY(game.paddle().widthShare() == 1);
        QVERIFY(game.bolts().empty());
    }

    void noMixOfItemsPutsABallInThePaddleOrOutOfTheField()
    {
        Random random(9);
        Game game = gameWith(Item::Multiball);
        while (game.time() < 600) {
            if (game.ticks() % 60 == 0)
                game.give(Item::Random);
            game.tick(game.ticks() % 7 == 0 ? Input{random.between(-180, 900)} : followBall(game));
            for (const PlayBall& ball : game.balls()) {
                const Vec2 position = ball.flight.positionAt(game.time());
                const double radius = game.world().ballRadius();
                const bool sound =
                    length(game.paddle().nearestPoint(position) - position) > radius * 0.999 &&
                    game.world().arena().contains(position, -1.001 * radius);
                if (!sound)
                    QFAIL(qPrintable(QString("at %1 s").arg(game.time())));
            }
        }
    }
};

RINGBRICK_SUITE(ItemsTest, NoApplication)
#include "items_test.moc"
