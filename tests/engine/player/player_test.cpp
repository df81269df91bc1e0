#include "engine/player/frame_pacer.h"
#include "engine/player/item_strip.h"
#include "engine/player/options_menu.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/player_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSlider>

using namespace ringbrick;
using namespace ringbrick::test;

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void mouseAndKeysSteerAndPPauses()
    {
        const Player window(packOf(quickWin("One")));
        GameView& view = window.view();
        const Game& game = *view.game();
        QTest::mouseMove(window.windowHandle(),
                         view.mapTo(&window, toQt(view.camera().toScreen({200, 564})).toPoint()));
        QTRY_VERIFY(std::abs(game.paddle().position() - 200) < 2);

        QTest::keyPress(window.windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(game.paddle().position() > 300);
        QTest::keyRelease(window.windowHandle(), Qt::Key_Right);
        const double rested = game.paddle().position();
        const auto restedAt = game.ticks();
        QTRY_VERIFY(game.ticks() > restedAt + 8);
        QCOMPARE(game.paddle().position(), rested);

        QTest::keyClick(window.windowHandle(), Qt::Key_P);
        const auto pausedAt = game.ticks();
        QTest::qWait(100);
        QCOMPARE(game.ticks(), pausedAt);
        QCOMPARE(window.findChild<QLabel*>("bannerTitle")->text(), "Paused");
        QTest::keyClick(window.windowHandle(), Qt::Key_P);
        QTRY_VERIFY(game.ticks() > pausedAt);
    }

    void thePaddleIsUnderThePointerInBothViewsAndArenas()
    {
        for (Level level : {rectLevel(), roundLevel()}) {
            level.blocks = {{0, 0, 50, 20, "red"}};
            const Player player(packOf(level));
            GameView& view = player.view();
            for (const Vec2 way : {direction(-50), direction(170)}) {
                const Projection before = view.look().projection;
                player.press(Qt::Key_V);
                QVERIFY(view.look().projection != before);
                const Vec2 point = level.arena.isRound() ? way * 392 : Vec2{400 + 300 * way.x, 570};
                QVERIFY(colorAt(view, point).lightness() < 110);
                QTest::mouseMove(
                    player.windowHandle(),
                    view.mapTo(&player, toQt(view.camera().toScreen(point)).toPoint()));
                QTRY_VERIFY(std::abs(view.session().pose().paddle.offsetOf(point)) < 1);
                QVERIFY(colorAt(view, point).lightness() > 170);
            }
        }
    }

    void itemTimesAndTestButtonsFitASmallWindow()
    {
        Player player(packOf(quickWin("One")), true);
        Game game(quickWin("One"), testKinds());
        for (const ItemInfo& info : itemTable)
            game.give(info.item);
        player.view().setPaused(true);
        player.resize(480, 400);
        QTRY_COMPARE(player.findChild<ItemStrip*>()->width(), 480);
        player.findChild<ItemStrip*>()->showGame(game, {});
        QTest::qWait(20);
        QCOMPARE(player.shown("sticky"), "20 s");
        for (const QWidget* part : player.findChildren<QWidget*>()) {
            if (part->isVisible() &&
                (part->inherits("QToolButton") || part->parent() == player.findChild<ItemStrip*>()))
                QVERIFY(part->width() >= part->sizeHint().width());
        }
    }

    void aLevelOpensWithItsNameUntilTheServe()
    {
        Level level = quickWin("<b>One</b>");
        level.author = "Ringbrick";
        const Player player(packOf(level));
        QCOMPARE(player.shown("bannerTitle"), "<b>One</b>");
        QCOMPARE(player.findChild<QLabel*>("bannerTitle")->textFormat(), Qt::PlainText);
        QCOMPARE(player.shown("bannerDetail"), "by Ringbrick");
        QVERIFY(stepPast(player.view(), EventType::Launch, 0));
        player.press(Qt::Key_P);
        QCOMPARE(player.shown("bannerTitle"), "");
        QTRY_COMPARE(player.shown("bannerTitle"), "Won");
    }

    void aPausedOrEndedGameDrawsNoFrames()
    {
        const Player player(packOf(quickWin("One")));
        int frames = 0;
        connect(&player.view(), &QOpenGLWidget::frameSwapped, &player, [&] { ++frames; });
        const auto isStill = [&] {
            const int before = frames;
            QTest::qWait(250);
            return frames == before;
        };
        QVERIFY(!isStill());
        player.press(Qt::Key_P);
        QTRY_VERIFY(isStill());
        player.press(Qt::Key_P);
        player.press(Qt::Key_Space);
        QTRY_VERIFY(player.view().game()->isOver());
        QTRY_VERIFY(isStill());
    }

    void losingTheFocusPauses()
    {
        const Player player(packOf(quickWin("One")));
        QWidget other;
        showAndFocus(other);
        QCOMPARE(player.shown("bannerTitle"), "Paused");
    }

    void playIsHeardAndTheOptionsAreKept()
    {
        {
            const Player player(packOf(quickWin("One")));
            std::vector<Sound> heard;
            connect(&player, &PlayerWidget::cued, &player,
                    [&](const Cue& cue) { heard.push_back(cue.sound); });
            QVERIFY(stepPast(player.view(), EventType::Won, 0));
            QCOMPARE(heard, (std::vector{Sound::Launch, Sound::Break, Sound::Win}));
            player.options().findChild<QSlider*>("volume")->setValue(40);
            player.press(Qt::Key_M);
            player.press(Qt::Key_V);
        }
        const Player player(packOf(quickWin("One")));
        QCOMPARE(player.view().look().projection, Projection::Flat);
        QCOMPARE(player.options().volume(), 0.0);
        player.press(Qt::Key_M);
        QCOMPARE(player.options().volume(), 0.4);
    }

    void theTestKeysStepSlowAndRewind()
    {
        const Player player(packOf(quickWin("One")), true);
        GameView& view = player.view();
        player.press(Qt::Key_N);
        const auto ticks = view.game()->ticks();
        player.press(Qt::Key_N);
        QVERIFY(view.isPaused());
        QCOMPARE(view.game()->ticks(), ticks + 1);

        player.press(Qt::Key_S);
        int frames = 0;
        connect(&view, &GameView::changed, &player, [&] { ++frames; });
        player.press(Qt::Key_P);
        QTRY_VERIFY(frames > 20);
        // At full speed a frame has about two ticks, or more.
        QVERIFY(view.game()->ticks() > ticks + 1);
        QVERIFY(view.game()->ticks() <= ticks + 2 + frames);
        player.press(Qt::Key_S);

        player.press(Qt::Key_Space);
        QTRY_COMPARE(player.shown("bannerTitle"), "Won");
        QTest::keyPress(player.windowHandle(), Qt::Key_Z);
        QTRY_COMPARE(view.game()->phase(), Phase::Serving);
        QTest::keyRelease(player.windowHandle(), Qt::Key_Z);
        QCOMPARE(player.shown("bannerTitle"), "");
        QVERIFY(isRed(colorAt(view, {100, 490})));
        const auto rewound = view.game()->ticks();
        QTRY_VERIFY(view.game()->ticks() > rewound);
    }

    void theTestKeysKeepLivesAndShowShapes()
    {
        Level level = roundLevel();
        level.blocks = {{200, 0, 80, 40, "ghost"}, {-150, 200, 300, 10, "steel", 30}};
        const Player player(packOf(level), true);
        GameView& view = player.view();
        const auto isOutline = [](const QColor& color) {
            return color.green() > 200 && color.red() < 130;
        };
        const auto isNormal = [](const QColor& color) {
            return color.red() > 220 && color.green() > 190 && color.blue() < 120;
        };
        player.press(Qt::Key_L);
        QCOMPARE(player.shown("hudLives"), "∞");
        QVERIFY(stepPast(view, EventType::Hit, 30));
        QCOMPARE(countPixels(view, {190, -10}, {290, 50}, isOutline) +
                     countPixels(view, {-150, 100}, {150, 320}, isNormal),
                 0);
        player.press(Qt::Key_C);
        QVERIFY(countPixels(view, {190, -10}, {290, 50}, isOutline) > 100);
        QVERIFY(countPixels(view, {-150, 100}, {150, 320}, isNormal) > 20);
        QVERIFY(stepPast(view, EventType::BallLost, 0));
        player.press(Qt::Key_L);
        QCOMPARE(player.shown("hudLives"), "3");
    }

    void framesComeAtTheDisplaysRate()
    {
        for (const double rate : {50.0, 59.94, 75.0, 144.0}) {
            // Where showing a frame takes no time, and where it waits for the display.
            for (const bool isHeldBack : {false, true}) {
                FramePacer pacer;
                int frames = 0;
                for (double now = 0; now < 10'000; ++frames) {
                    now += pacer.waitForNext(now, rate) + 0.5;
                    now = isHeldBack ? std::ceil(now * rate / 1'000) * 1'000 / rate : now;
                }
                CHECK_NEAR(frames / 10.0, rate, isHeldBack ? 0.2 : rate / 40);
            }
        }
    }

    void thePaddleFollowsAPointerThatLeavesTheView()
    {
        const Player player(packOf(quickWin("One")));
        const Paddle& paddle = player.view().game()->paddle();
        QTest::mouseMove(player.windowHandle(), {2, 2}); // Over the HUD.
        QTRY_COMPARE(paddle.position(), 48);
        QTest::mouseMove(player.windowHandle(), {200, 400});
        QTest::mouseMove(player.windowHandle(), {600, 400});
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(player.windowHandle(), &leave);
        QTRY_COMPARE(paddle.position(), 752);
    }

private:
    std::optional<FreshHome> m_home;
};

RINGBRICK_SUITE(PlayerTest, QApplication)
#include "player_test.moc"
