#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "engine/player/options_menu.h"
#include "engine/player/player_widget.h"
#include "engine/render/item_icons.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/windows.h"

#include <QLabel>
#include <QSlider>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// The widget that both the playtest and the stand-alone player use, shown and playing.
struct Player : PlayerWidget {
    explicit Player(const Pack& pack, bool isTest = false)
    {
        if (isTest)
            addTestBar();
        resize(900, 700);
        start(PlaySession(pack, {}), {.opening = "First", .wonTitle = "Won"});
        showAndFocus(*this);
        setFocus();
    }

    void press(Qt::Key key) const { QTest::keyClick(windowHandle(), key); }
    QString shown(const char* name) const
    {
        const auto* label = findChild<QLabel*>(name);
        return label->isVisible() ? label->text() : QString();
    }
};

/// Plays on, tick by tick, until `type` has happened and then for `ticksAfter`.
bool stepPast(GameView& view, EventType type, int ticksAfter)
{
    view.session().launch();
    for (int tick = 0; countOf(*view.game(), type) == 0; ++tick) {
        if (tick == 2'000)
            return false;
        view.step();
    }
    for (int tick = 0; tick < ticksAfter; ++tick)
        view.step();
    return true;
}

/// Of the pixels in the part of the level from `from` to `to`.
int countPixels(GameView& view, Vec2 from, Vec2 to, bool (*matches)(const QColor&))
{
    const QImage frame = view.grabFramebuffer();
    const QRect area = QRectF(view.camera().toScreen(from) * view.devicePixelRatio(),
                              view.camera().toScreen(to) * view.devicePixelRatio())
                           .toRect();
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += matches(frame.pixelColor(x, y)) ? 1 : 0;
    }
    return count;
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
    void init() { m_home.emplace(); }

    void theBoardFitsAnyWindow()
    {
        Level tall = rectLevel();
        tall.arena.height = 9000;
        Level tiny = roundLevel();
        tiny.arena.radius = 1;
        for (const Level& level : {rectLevel(), tall, tiny}) {
            for (int view = 0; view < 6; ++view) {
                const QSizeF size =
                    std::array{QSizeF(1280, 720), QSizeF(200, 900), QSizeF(3000, 150)}[view / 2];
                const Camera camera(Board(level), size,
                                    view % 2 == 0 ? Projection::Flat : Projection::Perspective);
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
        showAndFocus(view);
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
        const Player window(pack);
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
        const Player window(packOf(quickWin("One")));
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
                QTest::mouseMove(player.windowHandle(),
                                 view.mapTo(&player, view.camera().toScreen(point).toPoint()));
                QTRY_VERIFY(std::abs(view.session().pose().paddle.offsetOf(point)) < 1);
                QVERIFY(colorAt(view, point).lightness() > 170);
            }
        }
    }

    void eachGameInOneViewIsDrawn()
    {
        Player player(packOf(quickWin("One")));
        for (const double y : {100, 300, 200}) {
            Level level = rectLevel();
            level.blocks = {{0, y, 200, 40, "red"}};
            player.start(PlaySession(packOf(level), {}), {});
            for (const double row : {100, 200, 300})
                QCOMPARE(isRed(colorAt(player.view(), {100, row + 20})), row == y);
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

    void theFloorHasTheLevelsColourButStaysQuiet()
    {
        Level level = quickWin("One");
        level.background = Color{0, 255, 0};
        const Player player(packOf(level));
        const QColor floor = colorAt(player.view(), {150, 150});
        QVERIFY(floor.green() > 50 && floor.green() < 120 && floor.red() < 10);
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

    void shardsAndTrailGiveWayToReducedMotion()
    {
        Level level = rectLevel();
        level.blocks = {{300, 380, 200, 30, "red"}, {0, 0, 50, 20, "red"}};
        const Player player(packOf(level));
        GameView& view = player.view();
        QVERIFY(stepPast(view, EventType::Break, 20));
        const Vec2 ball = view.session().pose().balls.at(0);
        const Vec2 behind = ball - normalized(firstBall(*view.game()).velocity) * 14;
        QVERIFY(countPixels(view, {250, 300}, {550, 500}, isRed) > 40);
        QVERIFY(colorAt(view, behind).blue() > 150);
        player.findChild<QAction*>("reducedMotion")->trigger();
        QCOMPARE(countPixels(view, {250, 300}, {550, 500}, isRed), 0);
        QVERIFY(colorAt(view, behind).blue() < 130);
    }

    void aDamagedBrickIsCracked()
    {
        Pack pack = packOf(quickWin("One"));
        pack.kinds[0].hits = 2;
        const Player player(pack);
        const auto darkPixels = [&] {
            return countPixels(player.view(), {340, 486}, {460, 494},
                               [](const QColor& color) { return color.red() < 120; });
        };
        QCOMPARE(darkPixels(), 0);
        QVERIFY(stepPast(player.view(), EventType::Hit, 25));
        QVERIFY(darkPixels() > 6);
    }

    void edgesAreSmoothAndSharp()
    {
        Level level = rectLevel();
        level.blocks = {{200, 200, 400, 100, "red", 5}};
        const Player player(packOf(level));
        GameView& view = player.view();
        const QImage frame = view.grabFramebuffer();
        QCOMPARE(frame.size(), view.size() * view.devicePixelRatio());
        // Down through the slanting upper edge, at most two real pixels are part brick, and mostly
        // one is.
        int softColumns = 0;
        for (int x = 300; x < 400; ++x) {
            const QPoint start =
                (view.camera().toScreen({1.0 * x, 170}) * view.devicePixelRatio()).toPoint();
            int soft = 0;
            for (QPoint pixel = start; frame.pixelColor(pixel).red() < 200; ++pixel.ry())
                soft += frame.pixelColor(pixel).red() > 60 ? 1 : 0;
            QVERIFY(soft <= 2);
            softColumns += soft > 0 ? 1 : 0;
        }
        QVERIFY(softColumns > 40);
    }

    void drawCallsDoNotGrowWithBricksOrRings()
    {
        QList<int> calls;
        for (const int count : {1, 100}) {
            Level level = roundLevel();
            for (int ring = 0; ring < count; ++ring) {
                level.rings.push_back({50.0 + 2 * ring, 52.0 + 2 * ring, 20, "red"});
                level.blocks.push_back({ring - 50.0, 0, 1, 10, "red"});
            }
            const Player player(packOf(level));
            player.view().grabFramebuffer();
            calls.append(player.view().drawCalls());
        }
        QVERIFY(calls[0] > 0);
        QCOMPARE(calls[1], calls[0]);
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
        QVERIFY(view.game()->ticks() > ticks + 1 && view.game()->ticks() <= ticks + 2 + frames);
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

private:
    std::optional<FreshHome> m_home;
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
