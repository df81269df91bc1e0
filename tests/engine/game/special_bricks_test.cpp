#include "engine/physics/brick_shape.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/plotted_levels.h"
#include "tests/support/suite.h"
#include <set>

using namespace ringbrick;
using namespace ringbrick::test;

class SpecialBricksTest : public QObject {
    Q_OBJECT

    /// `kind` is named "special".
    static Game gameOf(const Level& level, Kind kind, Vec2 from, Vec2 heading = {0, -1},
                       std::uint64_t seed = 1)
    {
        Pack pack = packOf(level);
        kind.name = "special";
        pack.kinds.push_back(kind);
        Game game(pack, level, {.seed = seed, .endless = true});
        game.addBall(from, heading);
        return game;
    }

    static Level levelOf(std::vector<Block> blocks)
    {
        Level level = rectLevel();
        level.blocks = std::move(blocks);
        return level;
    }

    static int standing(const Game& game)
    {
        return static_cast<int>(
            std::ranges::count_if(game.bricks().states(), &Bricks::State::hitsLeft));
    }

    static Block middle() { return {375, 300, 50, 20, "special"}; }

private slots:
    void onlyAPiercingBallBreaksASoftWall()
    {
        for (const Item item : {Item::Slow, Item::Bomb, Item::Pierce}) {
            Game game = gameOf(levelOf({middle(), {375, 200, 50, 20, "steel"}}), {.soft = true},
                               {400, 400});
            game.give(item);
            QCOMPARE(game.breakableLeft(), 0);
            playUntil(game, EventType::Won, 0.6);
            QCOMPARE(game.world().isSolid(0), item != Item::Pierce);
            QVERIFY(game.world().isSolid(1));
        }
    }

    void aScatteringBrickSendsTheBallAnywhereAwayFromIt()
    {
        std::set<double> angles;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Game game = gameOf(levelOf({middle()}), {.indestructible = true, .scatters = true},
                               {400, 400}, {0, -1}, seed);
            QVERIFY(playUntil(game, EventType::Hit, 1));
            CHECK_NEAR(length(firstBall(game).velocity), 400, 1e-9);
            angles.insert(angleOf(firstBall(game).velocity));
        }
        QCOMPARE(angles.size(), 40U);
        CHECK_NEAR(*angles.begin(), 25, 10);
        CHECK_NEAR(*angles.rbegin(), 155, 10);
    }

    void aBrickGrowsIntoTheFreePlacesAroundIt()
    {
        // One place is taken, one is partly so, and the ball is in a third.
        Game game =
            gameOf(levelOf({middle(), {325, 280, 50, 20, "steel"}, {465, 285, 30, 10, "red"}}),
                   {.grows = true}, {400, 400});
        QVERIFY(playUntil(game, EventType::Break, 1));
        QCOMPARE(countOf(game, EventType::Grown), 5);
        QCOMPARE(game.breakableLeft(), 1 + 5);
        const int grown = game.events().back().brick;
        QCOMPARE(game.designedNumber(grown), -1);
        QVERIFY(!game.bricks().kindOf(grown).grows);
        QCOMPARE(BrickShape(game.world(), grown, 0).center(), (Vec2{450, 330}));
    }

    void theLastBrickDoesNotWinIfItGrows()
    {
        Pack pack = packOf(levelOf({{0, 0, 50, 20, "special"}}));
        pack.levels[0].gridGap = 4;
        pack.kinds.push_back({.name = "special", .grows = true});
        Game game(pack, pack.levels[0]);
        game.addBall({25, 100}, {0, -1});
        QVERIFY(playUntil(game, EventType::Grown, 1));
        QVERIFY(!game.isOver());
        // Nothing grows outside the arena, and the grid's gap is kept.
        QCOMPARE(standing(game), 2);
        QCOMPARE(game.events().back().position, (Vec2{79, 34}));
    }

    void theWinWaitsForAllThatGrowsInTheSameTick()
    {
        // One blast takes a grower that has no room, and a needed brick that another brings back.
        for (const auto& [corner, inwards] : {std::pair{0.0, 1.0}, {780.0, -1.0}}) {
            Level level = rectLevel();
            for (const auto& [x, y, kind] : {std::tuple{0.0, 0.0, "vine"},
                                             {20, 0, "steel"},
                                             {0, 20, "steel"},
                                             {20, 20, "steel"},
                                             {100, 0, "moss"},
                                             {120, 0, "red"},
                                             {60, 60, "keg"}})
                level.blocks.push_back({corner + inwards * x, y, 20, 20, kind});
            Pack pack = packWithBehaviours(level);
            pack.kinds.push_back({.name = "moss", .optional = true, .grows = true});
            Game game(pack, level);
            game.addBall({level.blocks.back().center().x, 200}, {0, -1});
            QVERIFY(playUntil(game, EventType::Grown, 1));
            QVERIFY(!game.isOver());
            QCOMPARE(game.breakableLeft(), 1);
        }
    }

    void aRingsBrickGrowsIntoEmptySlots()
    {
        Level level = rectLevel();
        level.rings = {{60, 80, 6, "special", Vec2{400, 200}}};
        for (const int slot : {0, 2, 3, 4, 5})
            level.rings[0].setBrick(slot, std::nullopt);
        Game game = gameOf(level, {.grows = true}, {400, 400});
        QCOMPARE(standing(game), 1);
        QVERIFY(playUntil(game, EventType::Grown, 1));
        QVERIFY(game.world().isSolid(0) && game.world().isSolid(2));
        QCOMPARE(standing(game), 2);
    }

    void whatGrowsInAWaveMovesAsItsParent()
    {
        Level level = levelOf({blockIn("wave", {0, 100, 50, 20, "red"}), blockIn("wave", middle()),
                               blockIn("wave", {700, 100, 50, 20, "red"})});
        level.groups["wave"].motion = sliding({0, 40}, 4);
        level.groups["wave"].motion->spread = 70;
        Game game = gameOf(level, {.grows = true}, {400, 450});
        QVERIFY(playUntil(game, EventType::Grown, 1));
        const auto wayAt = [&](double time) {
            return game.world().blockAt(3, time).center - game.world().blockAt(1, time).center;
        };
        CHECK_NEAR(wayAt(1.3), (Vec2{-50, -20}), 1e-9);
    }

    void aBrickHealsPastItsStartingStrength()
    {
        Game game = gameOf(levelOf({middle()}), {.regenerates = 1, .healsTo = 3}, {100, 400});
        for (const int hits : {1, 2, 3, 3}) {
            QCOMPARE(game.bricks()[0].hitsLeft, hits);
            playUntil(game, EventType::Won, 1.05);
        }
    }

    void aBlastGoesAsFarAsItsReach()
    {
        const Level level = levelOf({middle(),
                                     {375, 260, 50, 20, "red"},
                                     {375, 220, 50, 20, "red"},
                                     {375, 180, 50, 20, "red"}});
        for (const auto& [reach, left] : {std::pair{0.75, 3}, {1.01, 2}, {3.01, 1}}) {
            Game game = gameOf(level, {.explosive = true, .blastReach = reach}, {400, 400});
            QVERIFY(playUntil(game, EventType::Explosion, 1));
            QCOMPARE(standing(game), left);
        }
    }

    void aBumpersKickWearsOff()
    {
        Game game =
            gameOf(levelOf({middle()}), {.indestructible = true, .bumper = 2}, {400, 250}, {0, 1});
        QVERIFY(playUntil(game, EventType::Hit, 1));
        game.tick({});
        CHECK_NEAR(length(firstBall(game).velocity), 800, 1e-6);
        Game slow =
            gameOf(levelOf({{0, 300, 50, 20, "special"}}), {.bumper = 1.2}, {25, 290}, {0, 1});
        playUntil(slow, EventType::Won, 0.8);
        CHECK_NEAR(length(firstBall(slow).velocity), 440, 10);
        playUntil(slow, EventType::Won, 0.8);
        CHECK_NEAR(length(firstBall(slow).velocity), 400, 1e-6);
    }

    void aBallComesOutOfTheOtherPortal()
    {
        for (const CollisionMethod method : {CollisionMethod::Exact, CollisionMethod::Stepped}) {
            Level level = levelOf({middle(), roundIn({80, 180, 40, 40, "special"})});
            level.collision = method;
            Game game = gameOf(level, {.portal = true}, {370, 368}, {3, -4});
            const std::optional<Event> out = playUntil(game, EventType::PortalOut, 1);
            QVERIFY(out && out->brick == 1);
            CHECK_NEAR(out->position, (Vec2{100, 200} + Vec2{0.6, -0.8} * 28.4), 0.01);
            CHECK_NEAR(firstBall(game).velocity, (Vec2{240, -320}), 1e-6);
            QVERIFY(playUntil(game, EventType::Wall, 1));
        }
    }

    void aPortalWithNoWayOutIsAWall()
    {
        const Block other{100, 100, 50, 20, "special"};
        for (const Level& level :
             {levelOf({middle()}), levelOf({middle(), other, {100, 70, 50, 20, "red"}}),
              levelOf({middle(), {100, 0, 50, 20, "special"}})}) {
            Game game = gameOf(level, {.portal = true}, {400, 400});
            QVERIFY(playUntil(game, EventType::Hit, 1));
            QVERIFY(firstBall(game).velocity.y > 0);
        }
    }

    void aBallDoesNotStayBetweenTwoPortals()
    {
        Game game =
            gameOf(levelOf({{300, 100, 200, 20, "special"}, {300, 300, 200, 20, "special"}}),
                   {.portal = true}, {400, 200});
        QVERIFY(!playUntil(game, EventType::Wall, 9.9));
        QVERIFY(playUntil(game, EventType::Wall, 20));
    }
};

RINGBRICK_SUITE(SpecialBricksTest, NoApplication)
#include "special_bricks_test.moc"
