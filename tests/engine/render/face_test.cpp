#include "engine/picture/item_icons.h"
#include "tests/support/faces.h"
#include "tests/support/player_driver.h"
#include "tests/support/suite.h"

#include <QApplication>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// A paused game, seen from straight above.
struct StillView : GameView {
    StillView()
    {
        resize(860, 660);
        setLook({Projection::Flat});
        showAndFocus(*this);
    }

    void open(const Pack& pack)
    {
        start(PlaySession(pack, {.endless = true}));
        setPaused(true);
    }
    void reduceMotion() { setLook({Projection::Flat, true}); }
    void steps(int ticks)
    {
        while (ticks-- > 0)
            step();
    }
    QImage partOf(const Bounds& area)
    {
        return grabFramebuffer().copy(
            QRectF(toQt(camera().toScreen(area.min)), toQt(camera().toScreen(area.max))).toRect());
    }
};

bool isBlue(const QColor& color)
{
    return color.blue() > 150 && color.red() < 170 && color.blue() > color.green() + 30;
}

bool isWhite(const QColor& color)
{
    return color.red() > 215 && color.green() > 215 && color.blue() > 215;
}

bool isGold(const QColor& color)
{
    return color.red() > 200 && color.green() > 160 && color.blue() < 130;
}

/// The serve breaks a brick that drops the pack's item of that effect on the paddle.
Pack dropping(OwnItem item)
{
    Pack pack = packOf(rectLevel());
    pack.items["own"] = std::move(item);
    pack.levels[0].blocks = {{0, 480, 800, 20, "red", 0, "own"}};
    pack.levels[0].chosen.paddleWidth = 700;
    pack.levels[0].chosen.steering = 0;
    return pack;
}

/// The serve breaks the lock. Then the brick on the left arrives and that on the right vanishes.
Pack unfolding()
{
    Level level = rectLevel();
    level.groups["lock"];
    level.groups["wave"].after = "lock";
    level.groups["gate"].until = "lock";
    level.blocks = {blockIn("lock", {200, 480, 400, 20, "red"}),
                    blockIn("wave", {40, 40, 160, 80, "tough"}),
                    blockIn("gate", {600, 40, 160, 80, "tough"})};
    return packOf(level);
}

} // namespace

class FaceTest : public QObject {
    Q_OBJECT

private slots:
    void themesDifferInEveryPart()
    {
        StillView view;
        Pack pack = packOf(loneBrick("red", 0));
        const std::array<Bounds, 4> parts{{{{100, 300}, {300, 400}},
                                           {{-11, 200}, {-2, 300}},
                                           {{338, 178}, {462, 222}},
                                           {{350, 550}, {450, 585}}}};
        std::array<QList<QImage>, parts.size()> seen;
        for (const Theme theme : allThemes) {
            pack.face.theme = theme;
            view.open(pack);
            for (std::size_t part = 0; part < parts.size(); ++part)
                seen[part].append(view.partOf(parts[part]));
            const int ball = qGray(colorAt(view, view.game()->paddle().servePoint()).rgb());
            QVERIFY(std::abs(ball - qGray(colorAt(view, {210, 540}).rgb())) > 110);
            QCOMPARE(view.problem(), QString());
        }
        for (const QList<QImage>& images : seen)
            QCOMPARE(firstAlike(images, 0.3, 20), QString());

        pack.levels[0].face.theme = Theme::Night;
        view.open(pack);
        const QImage night = view.grabFramebuffer();
        view.open(packOf(loneBrick("red", 0)));
        QCOMPARE(view.grabFramebuffer(), night);
    }

    void aBackgroundTintsEveryTheme()
    {
        StillView view;
        Pack pack = packOf(roundLevel());
        pack.levels[0].background = Color{0, 255, 0};
        for (const Theme theme : allThemes) {
            pack.face.theme = theme;
            view.open(pack);
            const QColor floor = colorAt(view, {-113, -71});
            QVERIFY(floor.green() > std::max(floor.red(), floor.blue()) + 15);
        }
    }

    void eachBehaviourLooksItsOwnOnEveryShape()
    {
        StillView view;
        for (int shape = 0; shape < loneBrickShapes; ++shape) {
            QList<QImage> looks;
            for (const Kind& kind : behaviourKinds()) {
                view.open({{}, behaviourKinds(), {loneBrick(kind.name, shape)}});
                looks.append(view.partOf(loneBrickArea));
            }
            QCOMPARE(firstAlike(looks, 0.008), QString());
        }
        QCOMPARE(view.problem(), QString());
    }

    void picturesFillEveryShapeAndTurnWithIt()
    {
        StillView view;
        view.open(picturedPack());
        for (const auto& points : picturedPoints) {
            QStringList hues;
            for (const Vec2 point : points)
                hues.append(hueOf(colorAt(view, point)));
            QCOMPARE(hues, QStringList({"g", "b", "rg", "r"}));
        }
    }

    void aBackdropCoversTheFloorInItsOwnShapeAndIsDimmed()
    {
        Pack pack = packOf(rectLevel());
        pack.pictures.emplace("stripes", stripedPicture());
        pack.face.backdrop = "stripes";
        StillView view;
        view.open(pack);
        for (const auto& [x, hue] : {std::pair{80, "r"}, {120, "g"}, {680, "g"}, {720, "b"}})
            QCOMPARE(hueOf(colorAt(view, {1.0 * x, 20})), hue);
        QVERIFY(colorAt(view, {400, 300}).green() < 140);
        view.open(packOf(rectLevel()));
        QVERIFY(colorAt(view, {400, 300}).green() < 60);
    }

    void bricksArriveAndVanishByDegreesAndRewind()
    {
        StillView view;
        view.open(unfolding());
        const auto arriving = [&] { return countPixels(view, {20, 20}, {220, 140}, isBlue); };
        const auto vanishing = [&] { return countPixels(view, {580, 20}, {780, 140}, isBlue); };
        const int whole = vanishing();
        QCOMPARE(arriving(), 0);
        QVERIFY(stepPast(view, EventType::Arrived, 8));
        const int early = arriving();
        QVERIFY(early > 0 && early < whole * 0.7);
        QVERIFY(vanishing() > whole * 0.8);
        view.steps(50);
        QVERIFY(arriving() > whole * 0.9);
        QCOMPARE(vanishing(), 0);
        view.session().rewind(50);
        view.session().rewind(1);
        view.step();
        QCOMPARE(arriving(), early);

        view.reduceMotion();
        QVERIFY(arriving() > whole * 0.9);
        QCOMPARE(vanishing(), 0);
    }

    void onlyKeysAreGilded()
    {
        StillView view;
        view.open(unfolding());
        QVERIFY(countPixels(view, {195, 475}, {605, 505}, isGold) > 400);
        QCOMPARE(countPixels(view, {580, 20}, {780, 140}, isGold), 0);
    }

    void aBumperSwellsWhenHitUnlessMotionIsReduced()
    {
        Pack pack = packOf(rectLevel());
        pack.kinds[2].bumper = 1.1;
        pack.levels[0].blocks = {{200, 300, 400, 40, "steel"}};
        StillView view;
        view.open(pack);
        const Bounds end{{190, 295}, {230, 345}};
        const QImage atRest = view.partOf(end);
        QVERIFY(stepPast(view, EventType::Hit, 2));
        QVERIFY(plainDifferences(view.partOf(end), atRest) > 500);
        view.reduceMotion();
        QCOMPARE(plainDifferences(view.partOf(end), atRest), 0);
    }

    void aKindledBrickLooksExplosive()
    {
        Pack pack = dropping({effectNamed("kindle")});
        pack.levels[0].blocks.push_back({0, 0, 80, 40, "charge"});
        pack.levels[0].blocks.push_back({80, 0, 80, 40, "tough"});
        StillView view;
        view.open(pack);
        const auto isSpark = [](const QColor& color) { return color.red() > color.blue() + 30; };
        QCOMPARE(countPixels(view, {100, 5}, {140, 35}, isSpark), 0);
        QVERIFY(stepPast(view, EventType::ItemCaught, 30));
        QVERIFY(countPixels(view, {100, 5}, {140, 35}, isSpark) > 50);
    }

    void pointsPopUpAndStandStillWithReducedMotion()
    {
        Level level = rectLevel();
        level.blocks = {{200, 300, 400, 20, "red"}};
        StillView view;
        view.open(packOf(level));
        QVERIFY(stepPast(view, EventType::Break, 12));
        const Bounds above{{200, 240}, {600, 318}};
        const QImage rising = view.partOf(above);
        view.reduceMotion();
        const QImage still = view.partOf(above);
        QVERIFY(countPixels(view, above.min, above.max, isWhite) > 40);
        QVERIFY(rising != still);
        view.steps(20);
        QCOMPARE(plainDifferences(view.partOf(above), still), 0);
        view.steps(70);
        QCOMPARE(countPixels(view, above.min, above.max, isWhite), 0);
    }

    void inTheDarkBricksShowOnlyNearABall()
    {
        Pack pack = dropping({effectNamed("darkness")});
        pack.levels[0].blocks.push_back({0, 0, 800, 30, "steel"});
        pack.kinds[2].color = pack.kinds[1].color;
        StillView view;
        view.open(pack);
        view.reduceMotion(); // Or the brick would flash.
        QVERIFY(stepPast(view, EventType::ItemCaught, 50));
        QVERIFY(stepPast(view, EventType::Hit, 0));
        const double x = view.session().pose().balls.at(0).x;
        QVERIFY(countPixels(view, {x - 30, 3}, {x + 30, 20}, isBlue) > 300);
        const double far = x < 400 ? 700 : 20;
        QCOMPARE(countPixels(view, {far, 0}, {far + 80, 30}, isBlue), 0);
        QVERIFY(colorAt(view, view.game()->paddle().box().center).lightness() > 170);
    }

    void anOwnItemHasItsColourAndAGhostPaddleIsHollow()
    {
        StillView view;
        view.open(
            dropping({.effect = effectNamed("ghost"), .color = Color{0, 200, 0}, .mark = "."}));
        QVERIFY(stepPast(view, EventType::Break, 30));
        QCOMPARE(hueOf(colorAt(view, view.session().pose().items.at(0).position - Vec2{0, 6})),
                 "g");
        QVERIFY(stepPast(view, EventType::ItemCaught, 0));
        for (int tick = 0; tick < 200 && !view.game()->isPaddleAway(); ++tick)
            view.step();
        const Box paddle = view.game()->paddle().box();
        QVERIFY(colorAt(view, paddle.center - Vec2{200, 0}).lightness() < 90);
        QVERIFY(countPixels(view, paddle.bounds().grown(2).min, paddle.bounds().grown(2).max,
                            [](const QColor& color) { return color.green() > 130; }) > 200);
    }

    void marksFitTheirTokens()
    {
        constexpr int side = 128;
        for (const char* mark : {"I", "W", "WWW", "mmm", "x10", "爆", "爆弾", "ボール", "<&>"}) {
            const QImage token =
                itemIcon(ItemSort::of("own", {.color = Color{0, 0, 160}, .mark = mark}), side);
            int inked = 0;
            for (int pixel = 0; pixel < side * side; ++pixel) {
                const auto [y, x] = std::div(pixel, side);
                if (token.pixelColor(x, y) != Qt::white)
                    continue;
                ++inked;
                QVERIFY2(std::hypot(x - side / 2, y - side / 2) < side * 0.42, mark);
            }
            QVERIFY2(inked > 150, mark);
        }
    }
};

RINGBRICK_SUITE(FaceTest, QApplication)
#include "face_test.moc"
