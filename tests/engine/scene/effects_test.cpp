#include "engine/scene/live_game.h"
#include "engine/scene/themes.h"
#include "engine/scene/traits.h"
#include "tests/support/faces.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

void stepOn(LiveGame& live, int ticks)
{
    while (ticks-- > 0)
        live.step([](const Game&) {});
}

bool serveUntil(LiveGame& live, EventType type)
{
    live.session().launch();
    for (int tick = 0; tick < 1'000 && countOf(live.game(), type) == 0; ++tick)
        stepOn(live, 1);
    return countOf(live.game(), type) > 0;
}

/// In the level's units, as the ring of the first explosion ends.
double ringRadiusFor(double reach)
{
    Pack pack = packOf(rectLevel());
    pack.kinds[3].blastReach = reach;
    pack.levels[0].blocks = {{370, 440, 60, 60, "charge"}};
    LiveGame live(PlaySession(pack, {.endless = true}));
    if (!serveUntil(live, EventType::Explosion))
        return 0;
    stepOn(live, 45);
    const Board board(pack.levels[0]);
    const std::vector<Sprite> shapes = spritesOf(live.scene({}), board, 0.002F).shapes;
    const auto ring =
        std::ranges::find(shapes, static_cast<float>(SpriteShape::Hoop), &Sprite::shape);
    return ring == shapes.end() ? 0 : ring->half.x * board.unit;
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void aChainOfBlastsCountsUpInOneNumberAndRewinds()
    {
        Level level = rectLevel();
        for (int column = 0; column < 20; ++column)
            level.blocks.push_back({40.0 * column, 400, 40, 20, "charge"});
        LiveGame live(PlaySession(packOf(level), {.endless = true}));
        QVERIFY(serveUntil(live, EventType::Break));
        const auto check = [&] {
            const auto shown = live.scene({}).effects.popUps().shown();
            QCOMPARE(shown.size(), 1U);
            QCOMPARE(shown[0].points, live.game().score());
        };
        for (int tick = 0; tick < 60; ++tick) {
            stepOn(live, 1);
            check();
        }
        const std::int64_t highest = live.game().score();
        QVERIFY(highest > 500);
        live.setRewinding(true);
        live.advance(0.1, {});
        QVERIFY(live.game().score() < highest);
        check();
    }

    void anExplosionsRingIsAsLargeAsItsReach()
    {
        for (const double reach : {0.3, 2.0, 4.0})
            QVERIFY(std::abs(ringRadiusFor(reach) - (30 + 60 * reach)) < 10);
    }

    void nothingIsDrawnBetweenTwoPortals()
    {
        Level level = rectLevel();
        level.blocks = {{300, 460, 200, 20, "portal"}, {350, 100, 100, 20, "portal"}};
        LiveGame live(PlaySession({{}, behaviourKinds(), {level}}, {.endless = true}));
        const Board board(level);
        live.session().launch();
        int passages = 0;
        for (int frame = 0; frame < 2'000 && passages == 0; ++frame) {
            // Several frames to a tick, so that some fall within the jump.
            for (int part = 0; part < 3; ++part) {
                live.advance(0.3 / ticksPerSecond, [&](const Game& game) {
                    passages += countOf(game, EventType::PortalOut);
                });
                const Sprites sprites = spritesOf(live.scene({}), board, 0.002F);
                for (const auto* list : {&sprites.glows, &sprites.balls}) {
                    for (const Sprite& sprite : *list)
                        QVERIFY(std::abs(sprite.center.y * board.unit) > 150);
                }
            }
        }
        QCOMPARE(passages, 1);
        QVERIFY(!spritesOf(live.scene({}), board, 0.002F).shapes.empty());
        QVERIFY(spritesOf(live.scene({.reducedMotion = true}), board, 0.002F).shapes.empty());
    }

    void portalsAreNumberedByPair()
    {
        const std::map<int, int> pairs{{1, 0}, {2, 1}, {3, 1}, {5, 0}, {8, -1}};
        QCOMPARE(numberedPairs({{1, 5}, {2, 3}, {3, 2}, {5, 1}, {8, -1}}), pairs);
    }

    void aTintedBallStandsOutWhateverItsItemsColour()
    {
        for (const Theme theme : allThemes) {
            for (const Color color : {Color{0, 0, 0}, Color{255, 255, 255}, Color{0, 0, 255}}) {
                Pack pack = packOf(quickWin("One"));
                pack.face.theme = theme;
                pack.items["own"] = {.effect = effectNamed("scatter"), .color = color};
                Game game(pack, pack.levels[0]);
                game.giveDrop("own");
                const int floor = lumaOf(styleOf(pack.face).floor);
                QVERIFY(std::abs(lumaOf(tintOf(game, Tint::Ball).value()) - floor) > 45);
            }
        }
    }

    void aBackdropIsTonedOnlyWhereItWouldHideTheBall()
    {
        QCOMPARE(backdropTone({20, 30, 50}, styleOf({})), Color({20, 30, 50}));
        QVERIFY(lumaOf(backdropTone({255, 255, 255}, styleOf({}))) < 120);
        QCOMPARE(backdropTone({240, 230, 210}, styleOf({Theme::Paper})), Color({240, 230, 210}));
        QVERIFY(lumaOf(backdropTone({0, 0, 0}, styleOf({Theme::Paper}))) > 135);
    }
};

RINGBRICK_SUITE(EffectsTest, NoApplication)
#include "effects_test.moc"
