#include "editor/window/playtest.h"
#include "engine/formats/file_io.h"
#include "engine/formats/replay_files.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QColorDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>

using namespace ringbrick;
using namespace ringbrick::test;

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerCanPlayEverySampleLevelAtOnce()
    {
        EditorDriver user;
        QVERIFY(user.window().canvas().hasFocus());
        const std::vector<Level>& levels = user.document().pack().levels;
        QVERIFY(!levels[0].arena.isRound());
        QVERIFY(levels[1].arena.isRound());
        QVERIFY(!levels[2].blocks.empty());
        QVERIFY(!levels[2].rings.empty());
        for (const Level& level : levels) {
            user.press("F5");
            QCOMPARE(user.gameView().game()->settings().name, level.name);
            user.press("Space");
            QTRY_COMPARE(user.gameView().game()->phase(), Phase::Playing);
            user.press("Esc");
            QVERIFY(user.window().canvas().hasFocus());
            user.press("PgDown");
        }
        QVERIFY(!user.window().isWindowModified());
    }

    void aPlaytestIsSavedAsAReplayThatMatches()
    {
        EditorDriver user;
        QAction* save = user.window().actions().find("saveReplay");
        QVERIFY(!save->isEnabled());
        user.press("F5");
        user.click(user.gameView(), QPoint(300, 300));
        QTRY_VERIFY(user.gameView().game()->ticks() > 30);
        user.press("P");
        const GameResult played = GameResult::of(*user.gameView().game());
        user.press("F5");
        user.expectFileDialog(user.path("run"));
        save->trigger();
        Warnings warnings;
        const Replay replay = loadReplay(user.path("run.replay"), warnings);
        QVERIFY(played.phase == Phase::Playing);
        QVERIFY(replay.result == played);
        QVERIFY(GameResult::of(replay.run()) == played);
    }

    void theLastRunIsShownOverTheLevelAndCanBeWatched()
    {
        EditorDriver user;
        user.document().reset(packOf(quickWin("One")));
        user.press("F5");
        user.press("Space");
        QTRY_VERIFY(user.gameView().game()->isOver());
        user.press("R");
        QCOMPARE(user.gameView().game()->phase(), Phase::Serving);
        user.press("Esc");
        const Replay run = user.window().playtest().lastRun().replay().value();
        QCOMPARE(run.result.phase, Phase::Won);

        const QImage plain = user.window().canvas().grab().toImage();
        user.press("F6");
        QCOMPARE(user.window().canvas().overlays().lastRun.flights, pathOf(run).flights);
        QVERIFY(user.window().canvas().grab().toImage() != plain);
        user.press("Ctrl+L");
        QVERIFY(user.window().canvas().overlays().lastRun.flights.empty());

        saveReplay(run, user.path("run.replay"));
        user.expectFileDialog(user.path("run.replay"));
        for (const char* action : {"watchLastRun", "watchReplay"}) {
            user.window().actions().find(action)->trigger();
            QTRY_COMPARE(GameResult::of(*user.gameView().game()), run.result);
            user.clickButton("stopWatching");
        }
        QCOMPARE(user.window().playtest().lastRun().replay(), run);
    }

    void theBackgroundIsChosenInTheProperties()
    {
        EditorDriver user;
        user.expectDialog([](QDialog& dialog) {
            qobject_cast<QColorDialog*>(&dialog)->setCurrentColor(QColor(0, 0x40, 0));
            dialog.accept();
        });
        user.click(*user.window().findChild<QWidget*>("background"));
        QCOMPARE(user.level().background, (Color{0, 0x40, 0}));
        QCOMPARE(user.canvasColorAt({125, 450}), QColor(0, 0x40, 0));
        user.press("Ctrl+Z");
        QVERIFY(!user.level().background);
    }

    void designPlaySaveReopenAndExport()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        QCOMPARE(user.level().brickCount(), 0);
        user.press("R");
        user.drag({25, 450}, {775, 453});
        QCOMPARE(user.level().blocks.size(), 16U);

        user.press("C");
        user.drag({400, 200}, {500, 200});
        user.fill("ring.count", "18");
        user.fill("ring.spin", "-40");
        QCOMPARE(user.level().rings.at(0), (Ring{70, 100, 18, "red", Vec2{400, 200}, 0, -40, 2}));
        QVERIFY(user.window().isWindowModified());

        user.press("Ctrl+=");
        const Pack designed = user.document().pack();
        const Viewport viewport = user.window().canvas().viewport();
        const int steps = user.document().history().index();

        user.press("F5");
        GameView& view = user.gameView();
        QVERIFY(view.isVisible());
        QVERIFY(!user.window().canvas().isVisible());
        const Game& game = *view.game();
        const QImage before = view.grabFramebuffer();
        user.press("Space");
        QTRY_VERIFY(game.score() > 0);
        user.press("P");
        QCOMPARE(user.window().findChild<QLabel*>("hudScore")->text(),
                 QString::number(game.score()));
        view.setLook({.reducedMotion = true}); // No shards where the brick was.
        const QImage after = view.grabFramebuffer();
        int vanished = 0;
        for (int block = 0; block < 16; ++block) {
            const QPoint pixel =
                (toQt(view.camera().toScreen(designed.levels[1].blocks[block].center())) *
                 view.devicePixelRatio())
                    .toPoint();
            const auto isRed = [&](const QImage& frame) {
                return frame.pixelColor(pixel).red() > frame.pixelColor(pixel).green() + 80;
            };
            QVERIFY(isRed(before));
            QCOMPARE(isRed(after), game.world().isSolid(block));
            vanished += isRed(after) ? 0 : 1;
        }
        QVERIFY(vanished > 0);

        for (const char* editingKey : {"Del", "Ctrl+D", "PgDown", "F5"})
            user.press(editingKey);
        QVERIFY(user.window().canvas().hasFocus());
        QVERIFY(user.document().pack() == designed);
        QCOMPARE(user.window().canvas().viewport(), viewport);
        QCOMPARE(user.document().selection(), Selection{.rings = {0}});
        QCOMPARE(user.document().history().index(), steps);

        user.press("Ctrl+Z");
        QCOMPARE(user.level().rings[0].spin, 15);
        QCOMPARE(user.level().rings[0].count, 18);

        const Pack kept = user.document().pack();
        user.expectFileDialog(user.path("stage"));
        user.press("Ctrl+S");
        QVERIFY(!user.window().isWindowModified());
        user.press("Ctrl+N");
        QVERIFY(user.document().pack() != kept);
        user.expectFileDialog(user.path("stage.bricks"));
        user.press("Ctrl+O");
        QVERIFY(user.document().pack() == kept);

        user.press("PgDown");
        user.expectFileDialog(user.path("stage.json"), "unit");
        user.press("Ctrl+Shift+E");
        const QJsonDocument json = QJsonDocument::fromJson(readFile(user.path("stage.json")));
        QCOMPARE(json["blocks"].toArray().size(), 16);
        QCOMPARE(json["rings"][0]["count"], 18);
        CHECK_NEAR(json["rings"][0]["r2"].toDouble(), 100.0 / 300, 1e-12);
        user.expectFileDialog(user.path("stage.png"));
        user.press("Ctrl+Shift+E");
        QCOMPARE(QImage(user.path("stage.png")).width(), 1600);
        QVERIFY(user.dialogsAsExpected());
    }
};

RINGBRICK_SUITE(MainJobTest, QApplication)
#include "main_job_test.moc"
