#include "engine/game/play_session.h"
#include "engine/json/replay_json.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

class OwnItemsTest : public QObject {
    Q_OBJECT

    /// With the item "own", and a ball in flight far from the blocks.
    static Game gameOf(const OwnItem& item, std::vector<Block> blocks = {{0, 0, 50, 20, "red"}},
                       Level level = rectLevel())
    {
        Pack pack = packOf(level);
        pack.items = {{"own", item}, {"smaller", {Item::Narrow, 0.5, 0}}};
        pack.kinds.push_back({.name = "soft", .soft = true});
        level.blocks = std::move(blocks);
        Game game(pack, level);
        game.addBall(level.arena.isRound() ? Vec2() : Vec2{700, 500}, {0, -1});
        return game;
    }

    static Game gameAfter(const OwnItem& item, std::vector<Block> blocks = {{0, 0, 50, 20, "red"}})
    {
        Game game = gameOf(item, std::move(blocks));
        game.giveDrop("own");
        return game;
    }

    static void wait(Game& game, double seconds, const Input& input = {})
    {
        for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
            game.tick(input);
    }

    /// Two items fall beside the paddle: a good one on its right, and a harmful one on its left.
    static Game gameWithTwoFalling(Item effect)
    {
        Game game = gameOf({effect}, {{575, 300, 50, 20, "red", 0, "points"},
                                      {175, 300, 50, 20, "red", 0, "narrow"},
                                      {0, 0, 50, 20, "red"}});
        game.addBall({600, 340}, {0, -1});
        game.addBall({200, 340}, {0, -1});
        wait(game, 0.1);
        game.giveDrop("own");
        return game;
    }

private slots:
    void aDropHasItsOwnAmountAndTime()
    {
        Game game = gameOf({Item::Wide, 2.5, 1},
                           {{375, 450, 50, 20, "red", 0, "own"}, {0, 0, 50, 20, "red"}});
        game.addBall({400, 490}, {0, -1});
        const std::optional<Event> caught = playUntil(game, EventType::ItemCaught, 2);
        QVERIFY(caught && caught->item == Item::Wide);
        QCOMPARE(game.itemSet()[caught->itemSort].name, "own");
        QCOMPARE(game.paddle().widthShare(), 2.5);
        wait(game, 1);
        QCOMPARE(game.paddle().widthShare(), 1);
    }

    void aNewEffectIsReachedOnlyThroughItems()
    {
        for (const ItemInfo& info : std::span(effectTable).subspan(usualItemCount)) {
            Game game = gameOf({});
            game.giveDrop(info.name);
            QVERIFY2(game.score() == 500 && !game.has(info.item), info.label);
        }
    }

    void aUsualNameCanBeDefinedAnew()
    {
        Pack pack = packOf(quickWin(""));
        for (const ItemInfo& info : itemTable)
            pack.items[std::string(info.name)] = {
                info.item == Item::Random ? Item::Random : Item::Points, 3};
        Game game(pack, pack.levels[0]);
        game.giveDrop("laser");
        game.giveDrop("random");
        QCOMPARE(game.score(), 6);
    }

    void lastingItemsMultiplyUntilALifeIsLost()
    {
        Game game = gameOf({Item::Wide, 1.5, 0});
        for (const auto& [drop, share] :
             {std::pair{"own", 1.5}, {"own", 2.25}, {"smaller", 1.125}, {"own", 1.6875}}) {
            game.giveDrop(drop);
            game.tick({});
            QCOMPARE(game.paddle().widthShare(), share);
        }
        QVERIFY(game.isLasting(Item::Wide));
        QVERIFY(playUntil(game, EventType::BallLost, 5));
        QCOMPARE(game.paddle().widthShare(), 1);
    }

    void amountsCount()
    {
        QCOMPARE(gameAfter({Item::Points, 10'000}).score(), 10'000);
        QCOMPARE(gameAfter({Item::Life, 2}).lives(), 5);
        QCOMPARE(gameAfter({Item::Multiball, 2}).balls().size(), 2U);
        QCOMPARE(gameAfter({Item::Multiball, 9}).balls().size(), 9U);
        QCOMPARE(gameAfter({effectNamed("extraBall"), 2}).balls().size(), 3U);
        Game fast = gameAfter({Item::Fast, 2});
        fast.tick({});
        CHECK_NEAR(length(firstBall(fast).velocity), 800, 1e-9);
        Game gun = gameAfter({Item::Laser, 10});
        wait(gun, 0.5);
        QCOMPARE(gun.bolts().size(), 10U);
        QCOMPARE(gameAfter({effectNamed("none")}).stateHash(), gameOf({}).stateHash());
    }

    void goldFallsFromBricksThatHoldNothing()
    {
        Game game = gameAfter({effectNamed("gold"), 70},
                              {{375, 450, 50, 20, "red"}, {0, 0, 50, 20, "red"}});
        game.addBall({400, 490}, {0, -1});
        QCOMPARE(playUntil(game, EventType::ItemCaught, 2).value().points, 70);
        QCOMPARE(game.score(), 50 + 70);
    }

    void eachMagnetDrawsItsOwnSort()
    {
        Game good = gameWithTwoFalling(effectNamed("magnet"));
        QCOMPARE(playUntil(good, EventType::ItemCaught, 2).value().item, Item::Points);
        Game bad = gameWithTwoFalling(effectNamed("badMagnet"));
        QCOMPARE(playUntil(bad, EventType::ItemCaught, 2).value().item, Item::Narrow);
        Game round =
            gameOf({effectNamed("magnet")},
                   {{-25, -110, 50, 20, "red", 0, "life"}, {200, 0, 50, 20, "red"}}, roundLevel());
        round.giveDrop("own");
        round.give(Item::Shield);
        QVERIFY(playUntil(round, EventType::ItemCaught, 5, {.target = 0}));
    }

    void collectTakesTheGoodAndDropsTheBad()
    {
        const Game game = gameWithTwoFalling(effectNamed("collect"));
        QCOMPARE(game.score(), 100 + 500);
        QVERIFY(game.items().empty() && !game.has(Item::Narrow));
    }

    void timeIsAddedAndCancelled()
    {
        Game game = gameOf({effectNamed("extend"), 7});
        game.give(Item::Pierce);
        game.giveDrop("own");
        QCOMPARE(game.ticksLeftOf(Item::Pierce), 13 * ticksPerSecond);
        QVERIFY(!game.has(Item::Bomb));
        game.give(effectNamed("cancel"));
        QVERIFY(!game.has(Item::Pierce) && !game.modifiers().pierces);
    }

    void someEffectsChangeBricks()
    {
        const std::vector<Block> row = {{0, 0, 50, 20, "ghost"},
                                        {50, 0, 50, 20, "tough"},
                                        {100, 0, 50, 20, "charge"},
                                        {150, 0, 50, 20, "soft"},
                                        {200, 0, 50, 20, "steel"}};
        QVERIFY(!gameAfter({effectNamed("reveal")}, row).bricks()[0].hidden);
        const Game softened = gameAfter({effectNamed("soften")}, row);
        QCOMPARE(softened.bricks()[1].hitsLeft, 1);
        QVERIFY(!softened.bricks().kindOf(3).indestructible &&
                softened.bricks().kindOf(4).indestructible);
        QCOMPARE(softened.breakableLeft(), 3);
        const Game kindled = gameAfter({effectNamed("kindle")}, row);
        for (int brick = 0; brick < 5; ++brick)
            QCOMPARE(kindled.bricks().kindOf(brick).explosive, brick == 1 || brick == 2);
    }

    void someEffectsEndALifeOrALevel()
    {
        QVERIFY(gameAfter({effectNamed("win")}).phase() == Phase::Won);
        Game game = gameAfter({effectNamed("loseLife")});
        QVERIFY(game.phase() == Phase::Serving && game.lives() == 2);
        game.giveDrop("own");
        game.giveDrop("own");
        QVERIFY(game.phase() == Phase::Lost);
    }

    void aFrozenPaddleStays()
    {
        Game game = gameAfter({effectNamed("freeze")});
        wait(game, 0.9, {.target = 100});
        QCOMPARE(game.paddle().position(), 400);
        wait(game, 0.2, {.target = 100});
        QCOMPARE(game.paddle().position(), 100);
    }

    void aGhostPaddleReturnsOnlyWhileItMoves()
    {
        for (const bool moves : {true, false}) {
            Game game = gameAfter({effectNamed("ghost")});
            game.addBall({400, 300}, {0, 1});
            int returns = 0;
            for (int tick = 0; tick < ticksPerSecond; ++tick) {
                game.tick({.target = 400 + (moves ? tick % 2 : 0)});
                returns += countOf(game, EventType::Return);
            }
            QCOMPARE(returns, moves ? 1 : 0);
            QCOMPARE(game.isPaddleAway(), !moves);
        }
    }

    void someEffectsChangeTheBall()
    {
        const std::vector<Block> ahead = {{675, 400, 50, 20, "red"}};
        Game weak = gameAfter({effectNamed("weak"), 1}, ahead);
        QVERIFY(playUntil(weak, EventType::Hit, 1) && weak.world().isSolid(0));
        Game wild = gameAfter({effectNamed("scatter")});
        QVERIFY(playUntil(wild, EventType::Wall, 2));
        QVERIFY(firstBall(wild).velocity.x != 0 && firstBall(wild).velocity.y > 0);
        QVERIFY(gameAfter({effectNamed("darkness")}).modifiers().isDark);
    }

    void aRunsScoreGivesLivesAndItsReplayKnowsIt()
    {
        Pack pack = packOf(quickWin(""));
        pack.extraLifeEvery = 1'000;
        for (const auto& [earlier, lives] : {std::pair{1'949, 3}, {1'950, 4}, {2'000, 3}}) {
            PlaySession session(pack, {.earlierScore = earlier});
            session.launch();
            while (!session.hasEnded())
                session.step();
            QCOMPARE(session.game().lives(), lives);
            Warnings warnings;
            const Replay replay = readReplay(writeReplay(session.replay()), warnings);
            QVERIFY(GameResult::of(replay.run()) == replay.result);
        }
    }
};

RINGBRICK_SUITE(OwnItemsTest, NoApplication)
#include "own_items_test.moc"
