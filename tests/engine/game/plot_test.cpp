#include "engine/game/play_session.h"
#include "engine/level/validation.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

class PlotTest : public QObject {
    Q_OBJECT

    /// A brick in that column of 100 units, which shootAt() meets.
    static Block target(int column, const std::string& group, const char* kind = "red")
    {
        return blockIn(group, {100.0 * column + 25, 200, 50, 20, kind});
    }

    static Game gameOf(const Level& level)
    {
        Pack pack = packOf(level);
        pack.kinds.push_back({.name = "bonus", .score = 7, .optional = true});
        return {pack, level};
    }

    /// Plays until a new ball has come back from that column's brick.
    static std::vector<Event> shootAt(Game& game, int column)
    {
        game.addBall({100.0 * column + 50, 240}, {0, -1});
        std::vector<Event> events;
        for (int tick = 0; tick < 12; ++tick) {
            game.tick({});
            events.insert(events.end(), game.events().begin(), game.events().end());
        }
        return events;
    }

    static QString standing(const Game& game)
    {
        QString marks;
        for (int brick = 0; brick < game.world().brickCount(); ++brick)
            marks += game.world().isSolid(brick) ? u'#' : u'.';
        return marks;
    }

private slots:
    void aCageVanishesWithItsLastLock()
    {
        Level level = rectLevel();
        level.groups = {{"locks", {}}, {"cage", {.until = "locks"}}, {"bars", {.parent = "cage"}}};
        level.blocks = {target(0, "locks"), target(1, "locks"), target(2, "cage", "steel"),
                        target(3, "bars"), target(4, "")};
        Game game = gameOf(level);
        shootAt(game, 0);
        QCOMPARE(standing(game), ".####");
        const std::vector<Event> events = shootAt(game, 1);
        QCOMPARE(standing(game), "....#");
        QCOMPARE(game.score(), 100);
        QCOMPARE(game.breakableLeft(), 1);
        QCOMPARE(std::ranges::count(events, EventType::Vanished, &Event::type), 2);
        QCOMPARE(
            game.plot().nameOf(std::ranges::find(events, EventType::Cleared, &Event::type)->group),
            "locks");
    }

    void aWinWaitsForEveryWave()
    {
        Level level = rectLevel();
        level.groups = {{"one", {}},
                        {"two", {.after = "one"}},
                        {"wing", {.parent = "two"}},
                        {"three", {.after = "two"}}};
        level.blocks = {target(0, "one"), target(1, "two"), target(2, "wing"), target(3, "three")};
        Game game = gameOf(level);
        QCOMPARE(standing(game), "#...");
        QCOMPARE(game.breakableLeft(), 4);
        QCOMPARE(std::ranges::count(shootAt(game, 0), EventType::Arrived, &Event::type), 2);
        QCOMPARE(standing(game), ".##.");
        shootAt(game, 1);
        QCOMPARE(standing(game), "..#.");
        shootAt(game, 2);
        QCOMPARE(standing(game), "...#");
        QVERIFY(!game.isOver());
        shootAt(game, 3);
        QVERIFY(game.phase() == Phase::Won);
    }

    void aChildWaitsForItsOwnTriggerAndItsParents()
    {
        Level level = rectLevel();
        level.groups = {{"a", {}},
                        {"b", {}},
                        {"outer", {.after = "a"}},
                        {"inner", {.parent = "outer", .after = "b"}}};
        level.blocks = {target(0, "a"), target(1, "b"), target(2, "inner")};
        for (const int first : {0, 1}) {
            Game game = gameOf(level);
            shootAt(game, first);
            QVERIFY(!game.world().isSolid(2));
            shootAt(game, 1 - first);
            QVERIFY(game.world().isSolid(2));
        }
    }

    void noBrickAppearsOnABall()
    {
        Level level = rectLevel();
        level.groups = {{"one", {}}, {"two", {.after = "one"}}};
        level.blocks = {target(0, "one"), blockIn("two", {0, 200, 100, 100, "red"}),
                        target(5, "two")};
        Game game = gameOf(level);
        shootAt(game, 0);
        QCOMPARE(standing(game), "..#");
        QCOMPARE(playUntil(game, EventType::Arrived, 1).value().brick, 1);
        QCOMPARE(standing(game), ".##");
        CHECK_NEAR(firstBall(game).positionAt(game.time()).y, 300 + 2 * 8 + 2, 2);
    }

    void theGoalAloneWins()
    {
        Level level = rectLevel();
        level.goal = "boss";
        level.groups = {{"boss", {}}, {"core", {.parent = "boss"}}};
        level.blocks = {target(0, "core"), target(1, "boss", "steel"), target(2, "")};
        Game game = gameOf(level);
        QCOMPARE(game.breakableLeft(), 1);
        QVERIFY(game.plot().isKey(0) && !game.plot().isKey(2));
        QCOMPARE(std::ranges::count(shootAt(game, 0), EventType::Won, &Event::type), 1);
        QCOMPARE(standing(game), ".##");
    }

    void nothingWaitsForAnOptionalBrick()
    {
        Level level = rectLevel();
        level.groups = {{"one", {}}, {"two", {.after = "one"}}};
        level.blocks = {target(0, "one"), target(1, "one", "bonus"), target(2, "two"),
                        target(3, "", "bonus")};
        Game game = gameOf(level);
        shootAt(game, 3);
        QCOMPARE(game.score(), 7);
        shootAt(game, 0);
        shootAt(game, 2);
        QVERIFY(game.phase() == Phase::Won);
        QCOMPARE(standing(game), ".#..");
    }

    void whatVanishesClearsItsGroupAndNeverComes()
    {
        Level level = rectLevel();
        level.groups = {{"key", {}},
                        {"slow", {}},
                        {"skipped", {.after = "slow", .until = "key"}},
                        {"last", {.after = "skipped"}}};
        level.blocks = {target(0, "key"), target(1, "slow"), target(2, "skipped"),
                        target(3, "last")};
        Game game = gameOf(level);
        shootAt(game, 0);
        QCOMPARE(standing(game), ".#.#");
        shootAt(game, 1);
        QCOMPARE(standing(game), "...#");
    }

    void aGroupWithNothingToBreakIsClearedFromTheStart()
    {
        Level level = rectLevel();
        level.groups = {{"walls", {}}, {"gone", {.until = "walls"}}, {"come", {.after = "walls"}}};
        level.blocks = {target(0, "walls", "steel"), target(1, "gone"), target(2, "come")};
        QCOMPARE(standing(gameOf(level)), "#.#");
        level.goal = "walls";
        QVERIFY(gameOf(level).phase() == Phase::Won);
    }

    void groupsThatWaitForEachOtherNeverCome()
    {
        Level level = rectLevel();
        level.groups = {{"a", {.after = "b"}}, {"b", {.after = "a"}}};
        level.blocks = {target(0, "a"), target(1, "b"), target(2, "")};
        Game game = gameOf(level);
        shootAt(game, 2);
        QCOMPARE(standing(game), "...");
        QVERIFY(!game.isOver());
    }

    void whatGrowsBackOpensNothingAgain()
    {
        Level level = rectLevel();
        level.groups = {{"locks", {}}, {"cage", {.until = "locks"}}};
        level.blocks = {target(0, "locks", "weed"), target(1, "cage", "weed"), target(7, "")};
        Game game = gameOf(level);
        shootAt(game, 0);
        shootAt(game, 0);
        QCOMPARE(standing(game), "..#");
        playUntil(game, EventType::Won, 5);
        QCOMPARE(standing(game), "#.#");
        QCOMPARE(game.breakableLeft(), 2);
    }

    void aChainOfBlastsSparesTheWaveThatItBrings()
    {
        Level level = rectLevel();
        level.groups = {{"one", {}}, {"two", {.after = "one"}}};
        level.blocks = {target(1, "one", "charge"),
                        {125, 180, 50, 20, "charge"},
                        blockIn("two", {175, 170, 50, 20, "red"})};
        Game game = gameOf(level);
        shootAt(game, 1);
        playUntil(game, EventType::Won, 0.5);
        QCOMPARE(standing(game), "..#");
    }

    void nothingGrowsBackWhereAWaveHasCome()
    {
        Level level = rectLevel();
        level.groups = {{"one", {}}, {"two", {.after = "one"}}};
        level.blocks = {target(0, "one", "weed"), target(0, "two", "steel"),
                        blockIn("two", {700, 0, 50, 20, "red"})};
        Game game = gameOf(level);
        shootAt(game, 0);
        shootAt(game, 0);
        QVERIFY(!playUntil(game, EventType::Regrown, 5));
        QCOMPARE(standing(game), ".##");
    }

    void aRewindBringsTheCageBack()
    {
        Level level = quickWin("");
        level.groups = {{"lock", {}}, {"cage", {.until = "lock"}}, {"wave", {.after = "lock"}}};
        level.blocks = {blockIn("lock", level.blocks[0]), target(0, "cage", "steel"),
                        target(7, "wave")};
        PlaySession session(packOf(level), {});
        session.launch();
        for (int tick = 0; tick < 60; ++tick)
            session.step();
        QCOMPARE(standing(session.game()), "..#");
        QCOMPARE(GameResult::of(session.replay().run()), GameResult::of(session.game()));
        session.rewind(55);
        QCOMPARE(standing(session.game()), "##.");
    }

    void anUnknownTriggerIsRefused()
    {
        Level level = quickWin("");
        level.goal = "core";
        QVERIFY_THROWS_EXCEPTION(InvalidLevel, gameOf(level));
        level.groups["core"].until = "locks";
        QVERIFY_THROWS_EXCEPTION(InvalidLevel, gameOf(level));
    }
};

RINGBRICK_SUITE(PlotTest, NoApplication)
#include "plot_test.moc"
