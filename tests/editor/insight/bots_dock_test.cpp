#include "editor/insight/bots_panel.h"
#include "engine/player/game_view.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/faulty_levels.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QSignalSpy>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QLabel& figure(EditorDriver& user, const char* name)
{
    return *user.window().findChild<QLabel*>(name);
}

/// Until no bot runs, or is about to.
bool botsSettle(EditorDriver& user)
{
    BotsPanel& bots = user.window().bots();
    return QTest::qWaitFor([&] { return !bots.runs().isRunning() && !bots.reruns().isWaiting(); },
                           60'000);
}

Level shortRow()
{
    Level level = rectLevel();
    addRows(level, {250, 200}, 6, 1);
    return level;
}

void setPaddleWidth(EditorDriver& user, double width)
{
    LevelSettings settings = user.level();
    settings.chosen.paddleWidth = width;
    user.document().perform("Edit", [&] { user.document().apply(SettingsEdit{0, settings}); });
}

} // namespace

class BotsDockTest : public QObject {
    Q_OBJECT

private slots:
    void adviceIsListedPointedAtAndWatched()
    {
        EditorDriver user;
        user.document().reset(packOf(wallWithDeflector()));
        user.press("F7");
        QVERIFY(botsSettle(user));
        const Canvas& canvas = user.window().canvas();
        QCOMPARE(canvas.overlays().callouts.size(), 1U);
        const Advice advice = user.window().bots().runs().resultFor(0)->advice.at(0);
        auto& row = *user.window().findChild<QAbstractButton*>("advice");
        CHECK_CONTAINS(row.accessibleName(),
                       QString("%1% of the lives are lost at").arg(qRound(100 * advice.share)));
        QCOMPARE(user.canvasColorAt(advice.lanes[0][4]), Callout::color);

        user.tick("advice");
        QCOMPARE(user.document().selection(), Selection{{0}});
        QVERIFY(row.isChecked());
        user.click(Vec2{700, 400});
        QVERIFY(!row.isChecked());
        user.click(canvas.viewport().toLevel(
            placesOf(canvas.overlays().callouts, canvas.viewport(), user.document().levelAt(0))[0]
                .badge));
        QCOMPARE(user.document().selection(), Selection{{0}});
        QVERIFY(row.isChecked());
        user.tick("adviceOnCanvas");
        QVERIFY(canvas.overlays().callouts.empty());
        user.tick("adviceOnCanvas");

        // Doing as it says makes it go.
        user.press("Delete");
        QVERIFY(canvas.overlays().callouts.empty());
        QVERIFY(botsSettle(user));
        QVERIFY(figure(user, "adviceNone").isVisible());
        user.press("Ctrl+Z");
        QVERIFY(botsSettle(user));

        user.tick("watchAdvice");
        PlaySession& session = user.gameView().session();
        QVERIFY(session.game().ticks() >= advice.example.tick);
        session.rewind(session.game().ticks() - advice.example.tick);
        const int lives = session.game().lives();
        for (int tick = 0; tick < 3 * ticksPerSecond; ++tick)
            session.step();
        QCOMPARE(session.game().lives(), lives - 1);
    }

    void theHeatMapKeepsToTheShownStage()
    {
        Level level = rectLevel();
        level.groups = {{"first", {}}, {"second", {.after = "first"}}};
        level.blocks = {blockIn("first", {100, 100, 200, 60, "red"}),
                        blockIn("second", {500, 100, 200, 60, "red"})};
        EditorDriver user;
        user.document().reset(packOf(level));
        user.document().showStage(1);
        const Vec2 gone{130, 110};
        const Vec2 there{530, 110};
        const QColor red = user.canvasColorAt(there);
        const QColor floor = user.canvasColorAt(gone);
        user.press("F7");
        QVERIFY(botsSettle(user));
        QVERIFY(user.canvasColorAt(there) != red);
        QCOMPARE(user.canvasColorAt(gone), floor);
    }

    void aDullStretchIsShaded()
    {
        EditorDriver user;
        user.document().reset(packOf(wallBehindGap()));
        const QColor below = user.canvasColorAt({210, 430});
        const QColor above = user.canvasColorAt({210, 50});
        user.press("F7");
        QVERIFY(botsSettle(user));
        QVERIFY(user.canvasColorAt({210, 430}).green() > below.green() + 10);
        QCOMPARE(user.canvasColorAt({210, 50}), above);
    }

    void anEditIsMeasuredAndCompared()
    {
        EditorDriver user;
        user.document().reset(packOf(shortRow()));
        user.press("F7");
        QVERIFY(botsSettle(user));
        QVERIFY(!figure(user, "botsLostBefore").isVisible());
        const QString first = figure(user, "botsLost").text();

        setPaddleWidth(user, 30);
        QVERIFY(botsSettle(user));
        QVERIFY(first.startsWith(figure(user, "botsLostBefore").text() + " "));
        QCOMPARE(figure(user, "botsClearedChange").text(), "▼");
        QCOMPARE(figure(user, "botsLostChange").text(), "▲");
        QCOMPARE(figure(user, "botsStuckChange").text(), "≈");
        QVERIFY(!figure(user, "botsStuck").visibleRegion().isEmpty());

        // Running the same level again is no change.
        user.press("F7");
        QVERIFY(botsSettle(user));
        QCOMPARE(figure(user, "botsLostChange").text(), "▲");
        setPaddleWidth(user, 30.01);
        QVERIFY(botsSettle(user));
        for (const char* name : {"botsClearedChange", "botsLostChange"})
            QCOMPARE(figure(user, name).text(), "≈");

        // Nor are two bots' figures compared.
        user.choose("botSkill", "Novice");
        user.press("F7");
        QVERIFY(botsSettle(user));
        QVERIFY(!figure(user, "botsLostBefore").isVisible());
    }

    void noBotStartsUnasked()
    {
        EditorDriver user;
        user.document().reset(packOf(shortRow()));
        BotRuns& runs = user.window().bots().runs();
        auto& dock = *user.window().findChild<QDockWidget*>("botsDock");
        dock.raise();
        setPaddleWidth(user, 100);
        QVERIFY(botsSettle(user));
        QVERIFY(!runs.resultFor(0));

        user.press("F7");
        QVERIFY(botsSettle(user));
        dock.hide();
        setPaddleWidth(user, 110);
        QVERIFY(botsSettle(user));
        QVERIFY(runs.isStale(0));
        dock.show();
        dock.raise();
        QTRY_VERIFY(runs.isRunning() || !runs.isStale(0));
        QVERIFY(botsSettle(user));

        user.startDrag({275, 210}, {275, 300});
        const QSignalSpy changes(&runs, &BotRuns::changed);
        QTest::qWait(1'000);
        QCOMPARE(changes.size(), 0);
        user.release();
        QVERIFY(botsSettle(user));
        QVERIFY(!runs.isStale(0));

        user.tick("botsRerun");
        setPaddleWidth(user, 120);
        QVERIFY(botsSettle(user));
        QVERIFY(runs.isStale(0));
        user.restart();
        QVERIFY(!user.window().findChild<QAbstractButton*>("botsRerun")->isChecked());
    }

    void aRunOfThePackIsLeftToFinish()
    {
        EditorDriver user;
        Pack pack = packOf(quickWin("First"));
        pack.levels.push_back(quickWin("Second"));
        user.document().reset(pack);
        user.press("F7");
        QVERIFY(botsSettle(user));
        BotRuns& runs = user.window().bots().runs();
        constexpr int games = 100'000'000;
        runs.start({0, 1}, {.games = games});
        setPaddleWidth(user, 30);
        QTest::qWait(1'000);
        QVERIFY(runs.isRunning());
        QCOMPARE(runs.gamesWanted(), 2 * games);

        // A cancelled run stays cancelled.
        user.tick("botsCancel");
        QVERIFY(botsSettle(user));
        QVERIFY(runs.isStale(0));
    }
};

RINGBRICK_SUITE(BotsDockTest, QApplication)
#include "bots_dock_test.moc"
