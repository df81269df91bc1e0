#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "engine/player/player_window.h"
#include "engine/render/item_icons.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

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
        PlaySession session(packOf(quickWin("One")), {});
        session.launch();
        session.advance(2.5 / ticksPerSecond);
        CHECK_NEAR(length(session.pose().balls.at(0) - Vec2{400, 556}), 1.5 * 400 / ticksPerSecond,
                   1e-9);
    }

    void theFrameRateChangesNoBit()
    {
        Level level = roundLevel();
        level.rings = {{100, 130, 12, "red", {}, 0, 170, 9}};
        level.chosen.paddleWidth = 2400;
        for (const double framesPerSecond : {30, 60, 144}) {
            PlaySession session(packOf(level), {.seed = 5});
            session.launch();
            session.steer(1);
            Game reference(level, testKinds(), {.seed = 5});
            for (int frame = 0; frame < 20 * framesPerSecond; ++frame) {
                session.advance(1 / framesPerSecond);
                while (reference.ticks() < session.game().ticks())
                    reference.tick({.steer = 1, .launch = reference.ticks() == 0});
                QCOMPARE(session.game().stateHash(), reference.stateHash());
            }
            QVERIFY(reference.score() > 0);
        }
    }

    void aStallAtTopSpeedLosesNothing()
    {
        Level level = rectLevel();
        level.chosen.ballSpeed = 50'000;
        level.chosen.paddleWidth = 800;
        level.blocks = {{0, 300, 800, 2, "steel"}, {0, 100, 800, 2, "red"}};
        PlaySession session(packOf(level), {});
        session.launch();
        for (int round = 0; round < 100; ++round) {
            for (const double stall : {0.25, 1.0 / 60, 2.0}) {
                const auto before = session.game().ticks();
                session.advance(stall);
                QVERIFY(session.game().ticks() - before <= 4);
                QCOMPARE(session.game().phase(), Phase::Playing);
                QVERIFY(session.pose().balls.at(0).y > 309.99 &&
                        session.pose().balls.at(0).y < 556.01);
            }
        }
        QCOMPARE(session.game().lives(), 3);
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
        PlaySession session(packOf(level), {});
        for (int frame = 0; frame < 45; ++frame)
            session.advance(1.0 / 60);

        GameView view;
        view.resize(640, 480);
        QVERIFY(showAndFocus(view));
        view.start(session);
        view.setPaused(true);
        for (int slot = 0; slot < 6; ++slot)
            QCOMPARE(isRed(colorAt(view, level.rings[0].shape(level.arena).slotCenter(slot, 0.75))),
                     level.rings[0].brickAt(slot).has_value());
        QVERIFY(isRed(colorAt(view, {-180, 150})) && !isRed(colorAt(view, {-180, 70})));
        QVERIFY(colorAt(view, session.game().paddle().servePoint()).lightness() > 200);
        QCOMPARE(view.problem(), QString());
    }

    void itemsAndHiddenBricksShowWhenTheyShould()
    {
        Pack pack = packOf(rectLevel());
        pack.kinds[0].hidden = true;
        pack.levels[0].blocks = {{0, 480, 800, 20, "red", 0, "wide"}, {0, 0, 50, 20, "tough"}};
        pack.levels[0].chosen.paddleWidth = 400;
        pack.levels[0].chosen.steering = 0;
        PlayerWindow window(pack, 0);
        QVERIFY(showAndFocus(window));
        GameView& view = window.view();
        const Game& game = *view.game();
        QVERIFY(!isRed(colorAt(view, {100, 490})));
        // Paused at the very frame, since the next hit is not far off.
        const auto playUntil = [&](const std::function<bool()>& reached) {
            QObject scope;
            connect(&view, &GameView::changed, &scope, [&] {
                if (reached() && !view.isPaused())
                    view.setPaused(true);
            });
            view.setPaused(false);
            return QTest::qWaitFor([&] { return view.isPaused(); }, 20'000);
        };
        QTest::keyClick(window.windowHandle(), Qt::Key_Space);
        QVERIFY(playUntil([&] { return !game.bricks()[0].hidden; }));
        QVERIFY(colorAt(view, {100, 490}).red() > 170);
        QVERIFY(
            playUntil([&] { return !game.items().empty() && game.items()[0].position.y > 510; }));
        const QColor token = colorAt(view, view.session().pose().items.at(0).position + Vec2{0, 9});
        QVERIFY(token.green() > token.red() + 40 && colorAt(view, {150, 570}).lightness() < 90);
        QVERIFY(playUntil([&] { return game.paddle().widthShare() > 1; }));
        QCOMPARE(window.findChild<QLabel*>("wide")->text(), "Wide 20 s");
        QVERIFY(colorAt(view, {150, 570}).lightness() > 170);
    }

    void everyItemHasItsOwnIcon()
    {
        QList<QImage> glyphs;
        for (const ItemInfo& info : itemTable) {
            const QImage glyph = itemIcon(info.item, 64).createMaskFromColor(0xffffffff);
            QVERIFY(!glyphs.contains(glyph) &&
                    QFile::exists(":/items/" + QString::fromStdString(std::string(info.name)) +
                                  ".svg"));
            glyphs.append(glyph);
        }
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
