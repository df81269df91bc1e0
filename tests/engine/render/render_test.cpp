#include "engine/picture/item_icons.h"
#include "engine/picture/qt_geometry.h"
#include "engine/scene/tokens.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/player_driver.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QFile>

using namespace ringbrick;
using namespace ringbrick::test;

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void theIconsFitATextureHoweverManyThereAre()
    {
        for (const int icons : {1, 13, 17, 300, 5'000}) {
            const auto [across, pixels] = iconGridFor(icons);
            QVERIFY(across * across >= icons);
            QVERIFY(across * pixels <= 2'048);
        }
    }

    void shadersAreAscii()
    {
        const QFileInfoList files =
            QDir(sourcePath("resources/shaders")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QFile shader(file.filePath());
            QVERIFY(shader.open(QIODevice::ReadOnly));
            QVERIFY2(std::ranges::all_of(shader.readAll(),
                                         [](unsigned char byte) { return byte < 0x80; }),
                     qPrintable(file.fileName()));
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
        QVERIFY(isRed(colorAt(view, {-180, 150})));
        QVERIFY(!isRed(colorAt(view, {-180, 70})));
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
        QVERIFY(token.green() > token.red() + 40);
        QVERIFY(colorAt(view, {150, 570}).lightness() < 90);
        QVERIFY(playUntil([&] { return game.paddle().widthShare() > 1; }));
        QCOMPARE(window.findChild<QLabel*>("wide")->text(), "Wide 20 s");
        QVERIFY(colorAt(view, {150, 570}).lightness() > 170);
    }

    void everyItemHasItsOwnIcon()
    {
        QList<QImage> glyphs;
        for (const ItemInfo& info : effectTable) {
            const QImage glyph =
                itemIcon(ItemSort::of(info.name, {info.item}), 64).createMaskFromColor(0xffffffff);
            QVERIFY(!glyphs.contains(glyph));
            QVERIFY(QFile::exists(sourcePath(
                "resources/items/" + QString::fromStdString(std::string(info.name)) + ".svg")));
            glyphs.append(glyph);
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

    void theFloorHasTheLevelsColourButStaysQuiet()
    {
        Level level = quickWin("One");
        level.background = Color{0, 255, 0};
        const Player player(packOf(level));
        const QColor floor = colorAt(player.view(), {150, 150});
        QVERIFY(floor.green() > 50);
        QVERIFY(floor.green() < 120);
        QVERIFY(floor.red() < 10);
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
                (toQt(view.camera().toScreen({1.0 * x, 170})) * view.devicePixelRatio()).toPoint();
            int soft = 0;
            for (QPoint pixel = start; frame.pixelColor(pixel).red() < 200; ++pixel.ry())
                soft += frame.pixelColor(pixel).red() > 60 ? 1 : 0;
            QVERIFY(soft <= 2);
            softColumns += soft > 0 ? 1 : 0;
        }
        QVERIFY(softColumns > 40);
    }

    void shapesFillOnlyThemselvesWithSmoothEdges()
    {
        Level level = rectLevel();
        level.blocks = {roundIn({50, 100, 200, 200, "red"}),
                        roundIn({300, 150, 200, 100, "red", 90}),
                        polygonIn({550, 100, 200, 200, "red"}, {{0, 1}, {0.5, 0}, {1, 1}})};
        const Player player(packOf(level));
        GameView& view = player.view();
        for (const Vec2 inside : {Vec2{150, 200}, {90, 140}, {400, 115}, {650, 140}, {580, 285}})
            QVERIFY(colorAt(view, inside).red() > 150);
        for (const Vec2 outside : {Vec2{65, 115}, {355, 105}, {320, 200}, {590, 150}})
            QVERIFY(colorAt(view, outside).red() < 60);
        const QImage frame = view.grabFramebuffer();
        for (const int left : {100, 625}) {
            int softColumns = 0;
            for (int x = left; x < left + 50; ++x) {
                QPoint pixel =
                    (toQt(view.camera().toScreen({1.0 * x, 80})) * view.devicePixelRatio())
                        .toPoint();
                while (frame.pixelColor(pixel).red() <= 60)
                    ++pixel.ry();
                softColumns += frame.pixelColor(pixel).red() < 170 ? 1 : 0;
            }
            QVERIFY(softColumns > 15);
        }
        QCOMPARE(view.problem(), QString());
    }

    void aWholeRingHasNoSeamAndADiscHasItsStudsInTheMiddle()
    {
        Pack pack = packOf(rectLevel());
        pack.kinds[1].color = pack.kinds[0].color;
        pack.levels[0].rings = {{0, 100, 1, "tough", Vec2{200, 200}},
                                {40, 100, 1, "red", Vec2{550, 200}}};
        const Player player(pack);
        const auto isNotRed = [](const QColor& color) { return !isRed(color); };
        QCOMPARE(countPixels(player.view(), {240, 190}, {285, 210}, isNotRed), 0);
        QCOMPARE(countPixels(player.view(), {605, 190}, {635, 210}, isNotRed), 0);
        QVERIFY(colorAt(player.view(), {200, 200}).green() > 170);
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

private:
    std::optional<FreshHome> m_home;
};

RINGBRICK_SUITE(RenderTest, QApplication)
#include "render_test.moc"
