#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "engine/player/player_window.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"

#include <QLabel>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// The serve cannot miss the one brick.
Level quickWin(const std::string& name)
{
    Level level = rectLevel();
    level.name = name;
    level.blocks = {{0, 480, 800, 20, "red"}};
    return level;
}

bool showAndFocus(QWidget& window)
{
    window.show();
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window);
}

QColor colorAt(GameView& view, Vec2 point)
{
    return view.grabFramebuffer().pixelColor(
        (view.camera().toScreen(point) * view.devicePixelRatio()).toPoint());
}

bool isRed(const QColor& color)
{
    return color.red() > 170 && color.green() < 110 && color.blue() < 110;
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardFitsAnyWindow()
    {
        Level tall = rectLevel();
        tall.arena.height = 9000;
        Level tiny = roundLevel();
        tiny.arena.radius = 1;
        for (const Level& level : {rectLevel(), tall, tiny}) {
            for (const QSizeF size : {QSizeF(1280, 720), QSizeF(200, 900), QSizeF(3000, 150)}) {
                const Camera camera(Board(level), size);
                const Bounds arena = level.arena.bounds();
                Bounds seen;
                for (int degrees = 45; degrees < 405; degrees += level.arena.isRound() ? 5 : 90) {
                    const Vec2 unit =
                        direction(degrees) * (level.arena.isRound() ? 0.5 : std::sqrt(0.5));
                    const Vec2 point =
                        arena.center() + Vec2{unit.x * arena.size().x, unit.y * arena.size().y};
                    const QPointF pixel = camera.toScreen(point);
                    CHECK_NEAR(camera.toLevel(pixel), point, length(arena.size()) * 1e-5);
                    seen = seen.united({fromQt(pixel), fromQt(pixel)});
                }
                QVERIFY(QRectF(QPointF(), size).contains(toQt(seen)));
                QVERIFY(std::max(seen.size().x / size.width(), seen.size().y / size.height()) >
                        0.85);
            }
        }
    }

    void drawingFallsBetweenTicks()
    {
        PlaySession session(gameWithBall(rectLevel(), {400, 300}, {0, -1}));
        session.advance(2.5 / ticksPerSecond);
        CHECK_NEAR(session.pose().balls.at(0), (Vec2{400, 295}), 1e-9);
    }

    void ringsAreDrawnWhereTheEngineHasThem()
    {
        Level level = roundLevel();
        level.rings = {{.inner = 100,
                        .outer = 160,
                        .count = 6,
                        .kind = "red",
                        .center = Vec2{60, -40},
                        .phase = 20,
                        .spin = 90,
                        .gap = 4}};
        for (const int slot : {0, 1, 3})
            level.rings[0].setBrick(slot, std::nullopt);
        level.blocks = {{-300, 100, 160, 20, "red", 45}};
        Game game(level, testKinds());
        playUntil(game, EventType::Won, 0.75);

        GameView view;
        view.resize(640, 480);
        QVERIFY(showAndFocus(view));
        view.start(game);
        view.setPaused(true);
        for (int slot = 0; slot < 6; ++slot)
            QCOMPARE(isRed(colorAt(view, level.rings[0].shape(level.arena).slotCenter(slot, 0.75))),
                     level.rings[0].brickAt(slot).has_value());
        QVERIFY(isRed(colorAt(view, {-180, 150})) && !isRed(colorAt(view, {-180, 70})));
        QVERIFY(colorAt(view, game.paddle().servePoint()).lightness() > 200);
        QCOMPARE(view.problem(), QString());
    }

    void mouseAndKeysSteerAndPPauses()
    {
        PlayerWindow window(packOf(quickWin("One")), 0);
        QVERIFY(showAndFocus(window));
        GameView& view = window.view();
        const Game& game = *view.game();
        QTest::mouseMove(window.windowHandle(),
                         view.mapTo(&window, view.camera().toScreen({200, 564}).toPoint()));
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

    void aPackIsPlayedThroughWithScoreAndLivesCarriedOn()
    {
        Pack pack = packOf(quickWin("One"));
        pack.levels[0].lives = 7;
        pack.levels.push_back(quickWin("<b>Two</b>"));
        PlayerWindow window(pack, 0);
        QVERIFY(showAndFocus(window));
        const auto shown = [&](const char* name) {
            return window.findChild<QLabel*>(name)->text();
        };

        QTest::keyClick(window.windowHandle(), Qt::Key_Space);
        QTRY_COMPARE(shown("bannerTitle"), "Level cleared");
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton);
        QCOMPARE(shown("hudName"), "<b>Two</b>");
        QCOMPARE(window.findChild<QLabel*>("hudName")->textFormat(), Qt::PlainText);
        QCOMPARE(shown("hudLives"), "7");
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton);
        QTRY_COMPARE(shown("bannerTitle"), "Pack cleared");
        QCOMPARE(shown("hudScore"), "100");
    }
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
