#include "editor/insight/bots_panel.h"
#include "editor/insight/problems_panel.h"
#include "engine/formats/pack_files.h"
#include "engine/player/game_view.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/levels.h"
#include "tests/support/plotted_levels.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QThreadPool>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QString shown(EditorDriver& user, const char* name)
{
    return user.window().findChild<QLabel*>(name)->text();
}

QWidget& part(EditorDriver& user, const char* name)
{
    return *user.window().findChild<QWidget*>(name);
}

bool botsFinish(EditorDriver& user)
{
    return QTest::qWaitFor([&] { return !user.window().bots().runs().isRunning(); }, 30'000);
}

} // namespace

class InsightTest : public QObject {
    Q_OBJECT

private slots:
    void problemsFollowEditsAndShowTheirBricks()
    {
        EditorDriver user;
        Level level = rectLevel();
        level.blocks = {{0, 100, 750, 20, "steel"}, {100, 20, 50, 20, "red"}};
        level.rings = {{10, 30, 4, "red", Vec2{400, 50}}};
        user.document().reset(packOf(level));
        ProblemsPanel& problems = user.window().problems();
        const auto first = [&] {
            return problems.watch().isCurrent() ? problems.item(0)->text() : QString();
        };
        QTRY_COMPARE(first(), "No problems found");

        user.pickKind("steel");
        user.press("R");
        user.click({775, 110});
        QVERIFY(!problems.watch().isCurrent());
        QTRY_COMPARE(first(), "Sealed off: 5 bricks");
        user.wheel({700, 500}, 12);
        user.click(*problems.viewport(), problems.visualItemRect(problems.item(0)).center());
        QCOMPARE(user.document().selection(), (Selection{{1}, {0}}));
        const Canvas& canvas = user.window().canvas();
        QCOMPARE(canvas.overlays().flawed, (std::vector{1, 3, 4, 5, 6}));
        QVERIFY(QRectF(canvas.rect()).contains(canvas.viewport().toScreen(Vec2{100, 20})));

        // It still saves and plays.
        user.expectFileDialog(user.path("sealed.bricks"));
        user.press("Ctrl+S");
        QCOMPARE(loadPack(user.path("sealed.bricks")).pack, user.document().pack());
        user.press("F5");
        QVERIFY(user.gameView().isVisible());
        user.press("F5");
        user.press("Ctrl+Z");
        QVERIFY(canvas.overlays().flawed.empty());
        QTRY_COMPARE(first(), "No problems found");
    }

    void aFlawOfThePlotNamesItsGroups()
    {
        EditorDriver user;
        Level level = rectLevel();
        level.groups = {{"<b>cage", {.until = "key"}}, {"key", {}}};
        level.blocks = {brickAt({400, 150}, "key")};
        fenceIn(level, {400, 150}, "<b>cage");
        user.document().reset(packOf(level));
        ProblemsPanel& problems = user.window().problems();
        QTRY_VERIFY(problems.watch().isCurrent());
        QCOMPARE(problems.item(0)->text(),
                 QString("A key is inside its own cage: %1 waiting for %2")
                     .arg(QLocale().quoteString("<b>cage"), QLocale().quoteString("key")));
        user.click(*problems.viewport(), problems.visualItemRect(problems.item(0)).center());
        QCOMPARE(user.window().canvas().overlays().flawed, std::vector{0});
    }

    void findingsFollowItemsButNotLooks()
    {
        EditorDriver user;
        Level level = quickWin("");
        level.blocks[0].drop = "wand";
        level.blocks.push_back(brickAt({400, 150}, "", "bonus"));
        fenceIn(level, {400, 150}, "", "jelly");
        Pack pack = packWithBehaviours(level);
        pack.items["wand"] = {effectNamed("soften")};
        user.document().reset(pack);
        ProblemsPanel& problems = user.window().problems();
        user.press("F7");
        QVERIFY(botsFinish(user));
        QTRY_VERIFY(problems.watch().isCurrent());
        QCOMPARE(problems.item(0)->text(), "No problems found");

        pack.face.theme = Theme::Paper;
        pack.items["wand"].mark = "W";
        user.document().perform("Edit", [&] { user.document().apply(pack.info()); });
        QVERIFY(problems.watch().isCurrent());
        QVERIFY(!user.window().bots().runs().isStale(0));

        pack.items["wand"].effect = Item::Points;
        user.document().perform("Edit", [&] { user.document().apply(pack.info()); });
        QVERIFY(user.window().bots().runs().isStale(0));
        QTRY_COMPARE(problems.item(0)->text(), "Sealed off, but not needed: 1 brick");
    }

    void botsReportAndGoStale()
    {
        EditorDriver user;
        Level level = rectLevel();
        level.name = "Row";
        level.blocks = {{0, 400, 800, 20, "red"}, {0, 0, 50, 20, "red"}};
        user.document().reset(packOf(level));
        const QColor plain = user.canvasColorAt({300, 410});
        user.press("F7");
        QVERIFY(botsFinish(user));
        const BotReport expected = simulate(level, testKinds(), {});
        QVERIFY(user.window().bots().runs().resultFor(0)->report == expected);
        QCOMPARE(shown(user, "botStatus"), "Average, 200 games");
        CHECK_CONTAINS(shown(user, "botsCleared"),
                       QString::number(qRound(100 * expected.clearRate())) + "% (");
        const QColor early = user.canvasColorAt({300, 410});
        QVERIFY(early != plain);
        QVERIFY(user.canvasColorAt({8, 10}).lightness() > early.lightness() + 40);

        user.tick("botsRerun");
        user.tick("watchSlowest");
        QVERIFY(user.gameView().session().isWatched());
        while (!user.gameView().session().hasEnded())
            user.gameView().session().step();
        CHECK_NEAR(user.gameView().game()->time(), *expected.clearSeconds(1), 1);
        user.clickButton("stopWatching");

        user.press("R");
        user.click({425, 210});
        CHECK_CONTAINS(shown(user, "botStatus"), "Stale");
        QCOMPARE(user.canvasColorAt({300, 410}), plain);
        QVERIFY(!part(user, "watchTypical").isEnabled());
        user.press("Ctrl+L");
        user.press("Ctrl+Z");
        CHECK_CONTAINS(shown(user, "botStatus"), "Stale");
        user.press("Ctrl+Z");
        QCOMPARE(user.canvasColorAt({300, 410}), early);
        user.tick("adviceOnCanvas");
        user.window().bots().ensureWidgetVisible(&part(user, "botsHeat"));
        user.click(part(user, "botsHeat"), QPoint(8, 8));
        QCOMPARE(user.canvasColorAt({300, 410}), plain);
    }

    void resultsFollowTheirLevels()
    {
        EditorDriver user;
        Pack pack = packOf(quickWin("Easy"));
        pack.levels.push_back(rectLevel());
        pack.levels[1].blocks = {{0, 0, 50, 20, "tough"}};
        pack.levels[1].chosen.paddleWidth = 20;
        user.document().reset(pack);
        user.press("Shift+F7");
        QVERIFY(botsFinish(user));
        const BotRuns& runs = user.window().bots().runs();
        QCOMPARE(runs.resultFor(0)->report.clearRate(), 1.0);
        user.document().setLevelIndex(1);
        user.window().actions().find("moveLevelUp")->trigger();
        QVERIFY(runs.resultFor(0)->report.ballsLostPerGame() > 2);
        QCOMPARE(runs.resultFor(1)->report.clearRate(), 1.0);
    }

    void aRunCanBeCancelled()
    {
        EditorDriver user;
        Level endless = rectLevel();
        endless.lives = 999;
        endless.chosen.ballSpeed = 50'000;
        endless.chosen.paddleWidth = 800;
        endless.blocks = {{0, 0, 50, 20, "red"}, {0, 500, 800, 20, "steel"}};
        user.document().reset(packOf(endless));
        user.press("F7");
        user.click(part(user, "botsCancel"));
        QVERIFY(QThreadPool::globalInstance()->waitForDone(10'000));
        QCoreApplication::processEvents();
        QVERIFY(!user.window().bots().runs().resultFor(0));
        QVERIFY(part(user, "botsPlayLevel").isVisible());
    }

    void aBotTakesOverAPlaytest()
    {
        EditorDriver user;
        user.document().reset(packOf(quickWin("One")));
        user.press("F5");
        user.press("B");
        QTRY_COMPARE(user.gameView().game()->phase(), Phase::Won);
        user.press("R");
        user.press("B");
        QTRY_VERIFY(user.gameView().game()->time() > 1);
        QCOMPARE(user.gameView().game()->phase(), Phase::Serving);
    }
};

RINGBRICK_SUITE(InsightTest, QApplication)
#include "insight_test.moc"
