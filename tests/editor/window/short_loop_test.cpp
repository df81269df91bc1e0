#include "editor/window/playtest.h"
#include "engine/formats/replay_files.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDirIterator>
#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QSlider>
#include <QStandardPaths>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// Its ball cannot be lost, and it takes minutes to clear.
Level longLevel()
{
    Level level = rectLevel();
    level.name = "Long";
    level.chosen.paddleWidth = 800;
    for (int index = 0; index < 16; ++index)
        level.blocks.push_back({50.0 * index, 400, 50, 20, "red"});
    level.rings = {{40, 70, 8, "tough", Vec2{400, 150}, 0, 30}};
    return level;
}

void stepGame(EditorDriver& user, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        user.gameView().step();
}

/// Leaves it paused, with a brick broken.
void playLongLevel(EditorDriver& user)
{
    user.document().reset(packOf(longLevel()));
    user.press("F5");
    user.press("Space");
    stepGame(user, 90);
}

QDockWidget& dockNamed(EditorDriver& user, const QString& name)
{
    return *user.window().findChild<QDockWidget*>(name + "Dock");
}

bool isInView(EditorDriver& user, const QString& name)
{
    QCoreApplication::processEvents();
    return !dockNamed(user, name).visibleRegion().isEmpty();
}

void pointAtWidget(EditorDriver& user, const QWidget& widget)
{
    QTest::mouseMove(user.window().windowHandle(),
                     widget.mapTo(&user.window(), widget.rect().center()));
}

Replay saveAndLoad(EditorDriver& user)
{
    user.expectFileDialog(user.path("saved"));
    user.window().actions().find("saveReplay")->trigger();
    Warnings warnings;
    return loadReplay(user.path("saved.replay"), warnings);
}

} // namespace

class ShortLoopTest : public QObject {
    Q_OBJECT

private slots:
    void aPropertyTakesEffectInTheRunningGame()
    {
        EditorDriver user;
        playLongLevel(user);
        const Game before = *user.gameView().game();
        QVERIFY(before.score() > 0);
        const Game& game = *user.gameView().game();
        user.fill("ball.speed", "250");
        QTRY_COMPARE(game.settings().ballSpeed(), 250);
        QVERIFY(user.gameView().hasFocus());
        QCOMPARE(game.ticks(), before.ticks());
        QCOMPARE(game.score(), before.score());
        QCOMPARE(game.breakableLeft(), before.breakableLeft());
        QCOMPARE(user.document().history().count(), 1);

        user.press("Ctrl+Z");
        QTRY_COMPARE(game.stateHash(), before.stateHash());
        user.press("Ctrl+Shift+Z");
        QTRY_COMPARE(game.settings().ballSpeed(), 250);
        user.press("Space");
        QTRY_VERIFY(game.ticks() > before.ticks());

        const QImage night = user.gameView().grabFramebuffer();
        user.choose("theme", "Paper");
        QTRY_VERIFY(game.settings().face.theme == Theme::Paper);
        const QImage paper = user.gameView().grabFramebuffer();
        QVERIFY(paper.pixelColor(paper.rect().center()).lightness() >
                night.pixelColor(night.rect().center()).lightness() + 60);
    }

    void typingIsNotTakenForThePlaytestsKeys()
    {
        EditorDriver user;
        playLongLevel(user);
        const std::int64_t ticks = user.gameView().game()->ticks();
        user.fill("name", "rn zslbcpmv");
        QTRY_COMPARE(user.gameView().game()->settings().name, "rn zslbcpmv");
        QCOMPARE(user.gameView().game()->ticks(), ticks);
        QVERIFY(!user.gameView().session().isPiloted());

        user.click(*user.field("ball.speed"));
        user.press("Ctrl+A");
        user.type("70");
        QTRY_COMPARE(user.gameView().game()->settings().ballSpeed(), 70);
        user.press("Esc");
        QTRY_COMPARE(user.gameView().game()->settings().ballSpeed(), 400);
        QVERIFY(user.gameView().hasFocus());
        user.press("Esc");
        QVERIFY(user.window().canvas().hasFocus());
    }

    void aRightClickSelectsWhatIsToBeChanged()
    {
        EditorDriver user;
        playLongLevel(user);
        GameView& view = user.gameView();
        const auto rightClick = [&](Vec2 point) {
            QTest::mouseClick(
                user.window().windowHandle(), Qt::RightButton, {},
                view.mapTo(&user.window(), toQt(view.camera().toScreen(point)).toPoint()));
        };
        rightClick({400, 95});
        user.fill("ring.spin", "-80");
        QTRY_COMPARE(view.game()->world().rings()[0].shape.spin, -80);
        QVERIFY(view.game()->score() > 0);
        rightClick({100, 250});
        QCOMPARE(user.document().selection(), Selection());
    }

    void anotherArenaRestartsAndUndoBringsTheGameBack()
    {
        EditorDriver user;
        playLongLevel(user);
        const std::uint64_t hash = user.gameView().game()->stateHash();
        user.fill("arena.height", "700");
        QTRY_COMPARE(user.gameView().game()->settings().arena.height, 700);
        CHECK_CONTAINS(user.status(), "The arena has changed");
        QCOMPARE(user.gameView().game()->score(), 0);
        user.press("Ctrl+Z");
        QTRY_COMPARE(user.gameView().game()->stateHash(), hash);
        QVERIFY(user.gameView().isPaused());
    }

    void undoingAStepInAnotherLevelGoesThere()
    {
        EditorDriver user;
        user.fill("lives", "9");
        user.press("PgDown");
        user.press("F5");
        user.press("Ctrl+Z");
        QTRY_COMPARE(user.gameView().game()->settings().name,
                     user.document().pack().levels[0].name);
        QCOMPARE(user.gameView().game()->lives(), 3);
        CHECK_CONTAINS(user.status(), "another level");
    }

    void theGameWaitsWhileThePointerIsInADock()
    {
        EditorDriver user;
        playLongLevel(user);
        GameView& view = user.gameView();
        pointAtWidget(user, view);
        user.press("Space");
        pointAtWidget(user, dockNamed(user, "properties"));
        const std::int64_t ticks = view.game()->ticks();
        QTRY_VERIFY(view.isPaused());
        QVERIFY(view.game()->ticks() <= ticks);
        pointAtWidget(user, view);
        QVERIFY(!view.isPaused());

        // A bot needs no such help.
        user.press("B");
        user.fill("ball.speed", "300");
        QVERIFY(!view.isPaused());
    }

    void aChangedRunIsWatchedWholeAndSavedUpToTheChange()
    {
        EditorDriver user;
        playLongLevel(user);
        const GameResult atChange = GameResult::of(*user.gameView().game());
        user.fill("ball.speed", "900");
        QTRY_COMPARE(user.gameView().game()->settings().ballSpeed(), 900);
        stepGame(user, 60);
        const Game end = *user.gameView().game();
        user.press("F5");

        user.press("F6");
        QCOMPARE(user.window().canvas().overlays().lastRun.flights.at(0).back(),
                 firstBall(end).positionAt(end.time()));
        user.press("Shift+F6");
        QTRY_COMPARE(user.gameView().game()->stateHash(), end.stateHash());

        user.expectMessage(QMessageBox::Save);
        const Replay replay = saveAndLoad(user);
        CHECK_CONTAINS(user.lastMessage(), "was changed during this run");
        QCOMPARE(replay.result, atChange);
        QCOMPARE(GameResult::of(replay.run()), atChange);
    }

    void playStartsFromTheAimLine()
    {
        EditorDriver user;
        user.document().reset(packOf(longLevel()));
        user.press("A");
        user.drag({100, 300}, {200, 200});
        const Aim aim = user.window().tools().context().aim.value();
        CHECK_CONTAINS(user.window().actions().find("playFromHere")->text(), "(aim line)");
        for (const char* key : {"F4", "R"}) {
            user.press(key);
            QVERIFY(user.gameView().isPaused());
            QCOMPARE(firstBall(*user.gameView().game()).origin, aim.from);
            CHECK_NEAR(normalized(firstBall(*user.gameView().game()).velocity), aim.heading, 1e-9);
            stepGame(user, 30);
        }
        user.expectMessage();
        user.window().actions().find("saveReplay")->trigger();
        CHECK_CONTAINS(user.lastMessage(), "aim line cannot be saved");
        QVERIFY(user.dialogsAsExpected());
    }

    void playStartsFromTheShownTimeAndStage()
    {
        EditorDriver user;
        Level level = longLevel();
        level.groups = {{"row", {}}, {"ring", {.after = "row"}}};
        for (Block& block : level.blocks)
            block.group = "row";
        level.rings[0].group = "ring";
        level.rings[0].spin = 100;
        user.document().reset(packOf(level));
        user.choose("stage", "2: After row");
        user.window().tools().setTime(50); // Past the angle that a file can hold.
        CHECK_CONTAINS(user.window().actions().find("playFromHere")->text(), "50.0 s, after “row”");
        user.press("F4");
        const Game& game = *user.gameView().game();
        QCOMPARE(game.breakableLeft(), 8);
        QVERIFY(game.world().isSolid(0));
        CHECK_NEAR(game.world().rings()[0].shape.phase, 50 * 100 - 14 * 360, 1e-9);
        user.press("Space");
        stepGame(user, 200);
        const Replay replay = saveAndLoad(user);
        QCOMPARE(GameResult::of(replay.run()), GameResult::of(game));
        QCOMPARE(user.level(), level);
    }

    void thePackIsPlayedThroughWithoutRecords()
    {
        EditorDriver user;
        Pack pack = packOf(quickWin("Skipped"));
        pack.levels.push_back(quickWin("First"));
        pack.levels.push_back(quickWin("Last"));
        pack.levels[1].lives = 7;
        user.document().reset(pack);
        user.press("PgDown");
        user.press("Shift+F4");
        const auto win = [&user] {
            user.press("Space");
            QTRY_VERIFY(user.gameView().canContinue());
        };
        const auto label = [&user](const char* name) {
            return user.window().findChild<QLabel*>(name)->text();
        };
        win();
        user.press("Space");
        for (int attempt = 0; attempt < 2; ++attempt) {
            QCOMPARE(user.level().name, "Last");
            QCOMPARE(label("hudLives"), "7");
            QCOMPARE(label("hudScore"), "50");
            user.press("R");
        }
        win();
        QCOMPARE(label("bannerTitle"), "Pack cleared");
        QCOMPARE(label("hudScore"), "100");
        user.press("Space");
        QCOMPARE(user.level().name, "First");
        QCOMPARE(label("hudScore"), "0");
        QVERIFY(!user.window().isWindowModified());
        QDirIterator records(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation),
                             {"records"}, QDir::Dirs, QDirIterator::Subdirectories);
        QVERIFY(!records.hasNext());
    }

    void editingGoesOnBesideAWatchedGame()
    {
        EditorDriver user;
        user.document().reset(packOf(longLevel()));
        Replay replay{user.document().pack(), {}, {{{.launch = true}, 60 * ticksPerSecond}}};
        const WId windowId = user.window().winId();
        user.window().playtest().watch(replay);
        GameView& view = user.gameView();
        user.press("R");
        user.click({125, 250});
        user.fill("lives", "5");
        QCOMPARE(user.level().blocks.size(), 17U);
        QCOMPARE(user.level().lives, 5);
        QVERIFY(view.isVisible());
        QVERIFY(!view.isPaused());
        QCOMPARE(view.game()->lives(), 3);
        QCOMPARE(user.window().winId(), windowId);
        QCOMPARE(user.window().size(), QSize(1280, 720));

        user.clickButton("pauseWatching");
        auto& position = *user.window().findChild<QSlider*>("watchedTime");
        for (const int quarters : {3, 1}) {
            user.click(position, QPoint(position.width() * quarters / 4, position.height() / 2));
            CHECK_NEAR(view.game()->time(), 15 * quarters, 2);
            Replay soFar = replay;
            soFar.truncate(view.game()->ticks());
            QCOMPARE(view.game()->stateHash(), soFar.run().stateHash());
        }

        // Once it is clicked, the letters are its own.
        user.click(view);
        user.press("S");
        user.press("R");
        QVERIFY(view.game()->time() < 5);
        QCOMPARE(QString(user.window().tools().tool().id), "block");
        user.press("Esc");
        QVERIFY(!user.window().playtest().isWatching());
        QVERIFY(user.window().canvas().hasFocus());
    }

    void botsAndPropertiesAreSeenTogether()
    {
        EditorDriver user;
        user.document().reset(packOf(quickWin("One")));
        user.press("F5");
        user.press("F7");
        QVERIFY(isInView(user, "bots"));
        QVERIFY(isInView(user, "properties"));
        QVERIFY(dockNamed(user, "bots").widget()->isEnabled());
        QVERIFY(dockNamed(user, "bots").height() > 240);
    }

    void anEarlierLayoutGetsBotsUnderProperties()
    {
        EditorDriver user;
        const auto tabsOfBots = [&] {
            return user.window().tabifiedDockWidgets(&dockNamed(user, "bots"));
        };
        user.window().tabifyDockWidget(&dockNamed(user, "properties"), &dockNamed(user, "bots"));
        user.restart();
        QVERIFY(tabsOfBots().contains(&dockNamed(user, "properties"))); // The user's own choice.
        user.restart([] { QSettings().remove("window/hasBotsApart"); });
        QCOMPARE(tabsOfBots(), {&dockNamed(user, "problems")});
        QVERIFY(isInView(user, "properties"));
    }
};

RINGBRICK_SUITE(ShortLoopTest, QApplication)
#include "short_loop_test.moc"
