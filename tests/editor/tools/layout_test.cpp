#include "editor/document/arrange.h"
#include "editor/document/duplicator.h"
#include "editor/document/level_edits.h"
#include "editor/document/level_mosaic.h"
#include "editor/document/level_objects.h"
#include "editor/document/motion_edits.h"
#include "editor/document/pack_edits.h"
#include "editor/document/stacking.h"
#include "editor/tools/patterns.h"
#include "engine/game/random.h"
#include "engine/json/pack_json.h"
#include "tests/editor/tools/tool_bench.h"
#include "tests/support/check.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Pack packWith(const std::function<void(Level&)>& change)
{
    Pack pack = newPack();
    change(pack.levels[0]);
    return pack;
}

Pack packWithBlocks(const std::vector<Block>& blocks)
{
    return packWith([&](Level& level) { level.blocks = blocks; });
}

void usePattern(Bench& bench, Pattern pattern, const std::vector<std::string>& more)
{
    bench.tools.changeOptions([&](ToolOptions& options) {
        options.pattern = pattern;
        options.moreKinds = more;
    });
}

QString slotInitials(const Ring& ring)
{
    QString initials;
    for (int slot = 0; slot < ring.count; ++slot)
        initials += QLatin1Char(ring.brickAt(slot).value_or(SlotBrick{"."}).kind.front());
    return initials;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyPaintingToolFollowsTheGrid()
    {
        for (const char* tool : {"block", "brush", "area", "fill"}) {
            Bench bench(packWith([](Level& level) {
                level.gridGap = 4;
                level.gridStagger = 0.5;
                level.gridOffsetX = 10;
                level.gridOffsetY = 5;
            }));
            bench.click(tool, {140, 115});
            QVERIFY2(std::ranges::count(bench.level().blocks, Block{137, 107, 46, 16, "red"}) == 1,
                     tool);
            QCOMPARE(deepestOverlap(bench.level().blocks), 0);
            QCOMPARE(versionFor(bench.level()), 2);
        }
    }

    void movesAndSizesKeepTheGap()
    {
        Bench bench(packWith([](Level& level) {
            level.gridGap = 4;
            level.gridOffsetY = 5;
        }));
        bench.click("block", {110, 110});
        bench.drag("select", {110, 110}, {208, 153});
        QCOMPARE(bench.level().blocks[0], (Block{202, 147, 46, 16, "red"}));
        bench.dragHandle({1, 1}, {47, 22});
        QCOMPARE(bench.level().blocks[0], (Block{202, 147, 96, 36, "red"}));
        bench.drag("select", {230, 160}, {253, 169});
        QCOMPARE(bench.level().blocks[0], (Block{227, 157, 96, 36, "red"}));
    }

    void aBlockOffTheGridCanBeDraggedStraight()
    {
        Bench bench(packWithBlocks({{53, 103, 50, 20, "red"}}));
        bench.drag("select", {70, 110}, {72, 209});
        QCOMPARE(bench.level().blocks[0], (Block{53, 200, 50, 20, "red"}));
        bench.drag("select", {70, 210}, {64, 210});
        QCOMPARE(bench.level().blocks[0], (Block{50, 200, 50, 20, "red"}));
    }

    void noTwoCellsOverlapOnAnyGrid()
    {
        Random random(3);
        for (int round = 0; round < 48; ++round) {
            Bench bench(packWith([&](Level& level) {
                level.chosen.gridWidth = random.between(40, 120);
                level.chosen.gridHeight = random.between(20, 60);
                level.gridGap = 3 * random.below(3);
                level.gridStagger = 0.25 * random.below(3);
            }));
            bench.tools.changeOptions([&](ToolOptions& options) {
                options.polar = round % 2 == 0;
                options.polarWedges = round % 24 < 12;
                options.shapeIndex = round / 2 % 6;
                options.symmetry.folds = options.polar ? 1 + random.below(6) : 1;
            });
            bench.tools.setTool("area");
            bench.tools.press({{405, 301}});
            for (const Vec2 point :
                 {Vec2{400, 500}, Vec2{200, 300}, Vec2{400, 100}, Vec2{600, 500}})
                bench.tools.move({point});
            bench.tools.release();
            QVERIFY(bench.level().blocks.size() >= 8);
            QVERIFY2(deepestOverlap(bench.level().blocks) < 1e-6,
                     qPrintable(QString::number(round)));
        }
    }

    void staggeredHexagonsMakeAHoneycomb()
    {
        Bench bench(packWith([](Level& level) { level.gridStagger = 0.5; }));
        bench.tools.changeOptions([](ToolOptions& options) { options.shapeIndex = 5; });
        bench.drag("brush", {110, 90}, {160, 90});
        bench.click("brush", {150, 110});
        const std::vector<Block>& blocks = bench.level().blocks;
        QCOMPARE(blocks.size(), 3U);
        for (const int other : {0, 1})
            CHECK_NEAR(gapBetween(blocks[2].outline(), blocks[other].outline()), 0, 1e-6);
    }

    void fillFindsPegsInNeighbouringCells()
    {
        Bench bench(packWith([](Level& level) {
            level.gridStagger = 0.5;
            level.chosen.gridHeight = 40;
            level.gridGap = 24;
        }));
        bench.tools.changeOptions([](ToolOptions& options) { options.shapeIndex = 1; });
        bench.drag("area", {110, 90}, {210, 130});
        bench.click("block", {610, 90});
        bench.tools.setKind("sky");
        bench.click("fill", {125, 100});
        QCOMPARE(initialsOf(bench.level().blocks), "ssssssr");
    }

    void textAndMosaicsStayInTheArenaOnAnyGrid()
    {
        Bench bench(packWith([](Level& level) {
            level.chosen.gridHeight = 100;
            level.gridStagger = 0.5;
        }));
        bench.tools.changeOptions([](ToolOptions& options) { options.text = "HI"; });
        bench.click("text", {790, 590});
        QCOMPARE(bench.level().blocks.size(), 28U);

        QImage picture(16, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        const Bounds bounds = boundsOfAll(mosaicFor(bench.level(), picture, {}).levels[0]);
        QVERIFY(bounds.min.x >= 0 && bounds.max.x <= 800 && bounds.size().x > 300);
    }

    void enlargedPixelArtIsPastedWithItsCellsAndColours()
    {
        QImage art(6, 2, QImage::Format_RGB32);
        for (int at = 0; at < 12; ++at)
            art.setPixel(at % 6, at / 6, qRgb(20 * at, 90, 0));
        const Pack pack = mosaicFor({}, art.scaled(96, 32), {});
        QCOMPARE(pack.levels[0].blocks.size(), 12U);
        QCOMPARE(pack.kinds.size(), 12U);
    }

    void aMosaicOfADrawingHasOnlyItsColours()
    {
        QImage picture(200, 200, QImage::Format_RGB32);
        for (int y = 0; y < 200; ++y) {
            for (int x = 0; x < 200; ++x)
                picture.setPixelColor(x, y,
                                      std::hypot(x - 99.5, y - 99.5) < 80 ? Qt::yellow : Qt::red);
        }
        QCOMPARE(mosaicFor({}, picture, {}).kinds.size(), 2U);
    }

    void fillKeepsClearOfShapesOffTheGrid()
    {
        Bench bench(packWithBlocks({shapePresets()[3].given({127, 103, 50, 20, "sky"}),
                                    shapePresets()[1].given({333, 218, 20, 20, "sky"})}));
        bench.tools.changeOptions([](ToolOptions& options) { options.shapeIndex = 3; });
        bench.click("fill", {10, 10});
        QVERIFY(bench.level().blocks.size() > 400);
        QVERIFY(deepestOverlap(bench.level().blocks) < 0.05);
    }

    void patternsSpanAnAreaOrASelectionAlike_data()
    {
        QTest::addColumn<int>("pattern");
        QTest::addColumn<QString>("kinds");
        QTest::newRow("alternate") << 0
                                   << "rgsrgs"
                                      "rgsrgs"
                                      "rgsrgs"
                                      "rgsrgs";
        QTest::newRow("checker") << 1
                                 << "rgsrgs"
                                    "gsrgsr"
                                    "srgsrg"
                                    "rgsrgs";
        QTest::newRow("rows") << 2
                              << "rrrrrr"
                                 "gggggg"
                                 "ssssss"
                                 "rrrrrr";
        QTest::newRow("across") << 3
                                << "rrggss"
                                   "rrggss"
                                   "rrggss"
                                   "rrggss";
        QTest::newRow("down") << 4
                              << "rrrrrr"
                                 "gggggg"
                                 "gggggg"
                                 "ssssss";
    }

    void patternsSpanAnAreaOrASelectionAlike()
    {
        QFETCH(int, pattern);
        QFETCH(QString, kinds);
        Bench bench(newPack());
        usePattern(bench, static_cast<Pattern>(pattern), {"green", "sky"});
        bench.drag("area", {410, 170}, {160, 110});
        QCOMPARE(initialsOf(bench.level().blocks), kinds);

        bench.tools.setKind("violet");
        bench.click("fill", {160, 110});
        bench.click("eraser", {260, 130});
        bench.tools.setKind("red");
        usePattern(bench, static_cast<Pattern>(pattern), {"green", "sky"});
        bench.selectAll();
        bench.edit([&] { paintSelection(bench.tools.context()); });
        QCOMPARE(initialsOf(bench.level().blocks), kinds.remove(8, 1));
    }

    void aSeedGivesItsOwnScatterEveryTime()
    {
        const auto scatter = [](int seed) {
            Bench bench(newPack());
            usePattern(bench, Pattern::Random, {"green"});
            bench.tools.changeOptions([&](ToolOptions& options) { options.seed = seed; });
            bench.drag("area", {10, 10}, {790, 390});
            return initialsOf(bench.level().blocks);
        };
        QCOMPARE(scatter(7), scatter(7));
        QVERIFY(scatter(7) != scatter(8));
        CHECK_NEAR(static_cast<double>(scatter(7).count(u'g')), 160, 30);
    }

    void strokesContinueOnePatternAndMirrorIt()
    {
        Bench bench(newPack());
        usePattern(bench, Pattern::Checker, {"green"});
        bench.drag("brush", {10, 10}, {110, 10});
        bench.drag("brush", {160, 10}, {210, 10});
        bench.click("brush", {10, 30});
        QCOMPARE(initialsOf(bench.level().blocks), "rgrgrg");

        bench.tools.changeOptions([](ToolOptions& options) { options.symmetry.leftRight = true; });
        bench.drag("area", {260, 110}, {360, 110});
        QCOMPARE(initialsOf(bench.level().blocks).mid(6), "rgrrgr");
    }

    void everyNthCountsAlongRowsColumnsAndRings()
    {
        Bench bench(newPack());
        bench.drag("area", {10, 10}, {260, 30});
        bench.drag("ring", {400, 300}, {500, 300});
        bench.tools.changeOptions([](ToolOptions& options) {
            options.every = 3;
            options.firstOfEvery = 2;
        });
        bench.selectAll();
        QCOMPARE(everyNthObject(bench.tools.context()), (Selection{{1, 4, 7, 10}}));
        bench.edit([&] { removeEveryNth(bench.tools.context()); });
        QCOMPARE(bench.level().blocks.size(), 8U);
        QCOMPARE(slotInitials(bench.level().rings[0]), "r.rr.rr.rr.r");

        bench.drag("block", {710, 10}, {710, 110});
        bench.document.setSelection({{8, 9, 10, 11, 12, 13}});
        QCOMPARE(everyNthObject(bench.tools.context()), (Selection{{9, 12}}));
    }

    void duplicateRepeatsTheLastOffsetAndTurn()
    {
        const Block triangle{.x = 380,
                             .y = 100,
                             .w = 40,
                             .h = 30,
                             .kind = "red",
                             .shape = BlockShape::Polygon,
                             .points = {{0.5, 0}, {1, 1}, {0, 1}}};
        const Block box{375, 60, 50, 20, "red"};
        for (const std::vector<Block>& blocks : {std::vector{box}, {triangle}, {box, triangle}}) {
            for (const double degrees : {0, 30, 90}) {
                Bench bench(packWithBlocks(blocks));
                Duplicator duplicator(bench.document);
                const Isometry turn{{400, 300}, false, degrees};
                const Vec2 way{degrees == 0 ? 70.0 : 0.0, 0};
                bench.selectAll();
                bench.edit([&] { duplicator.duplicate(); });
                bench.edit([&] {
                    moveObjects(bench.document, bench.document.selection(), way - Vec2{25, 20});
                    transformSelection(bench.document, turn);
                });
                for (int press = 0; press < 2; ++press)
                    bench.edit([&] { duplicator.duplicate(); });
                Block expected = turn.of(turn.of(turn.of(blocks.back())));
                shift(expected, way * 3);
                const Block& last = bench.level().blocks.back();
                CHECK_NEAR(last.outline().center(), expected.outline().center(), 1e-5);
                CHECK_NEAR(last.angle, expected.angle, 1e-5);

                bench.document.setSelection({{0}});
                bench.edit([&] { duplicator.duplicate(); });
                CHECK_NEAR(bench.level().blocks.back().center(),
                           (blocks[0].center() + Vec2{25, 20}), 1e-9);
            }
        }
    }

    void raisingPassesOneThatIsInTheWay()
    {
        Bench bench(packWithBlocks({{0, 0, 50, 20, "red"},
                                    {200, 0, 50, 20, "orange"},
                                    {10, 5, 50, 20, "green"},
                                    {20, 9, 50, 20, "sky"}}));
        bench.document.setSelection({{0}});
        for (const auto& [way, order] : {std::pair{Restacking::Up, "ogrs"},
                                         {Restacking::Up, "ogsr"},
                                         {Restacking::Up, "ogsr"},
                                         {Restacking::Down, "ogrs"},
                                         {Restacking::ToBottom, "rogs"},
                                         {Restacking::ToTop, "ogsr"}}) {
            bench.edit([&, chosen = way] { restackSelection(bench.document, chosen); });
            QCOMPARE(initialsOf(bench.level().blocks), order);
            QCOMPARE(bench.level().blocks[bench.document.selection().blocks.at(0)].kind, "red");
        }
    }

    void raisingLeavesAWaveAsItMoves()
    {
        Bench bench(newPack());
        usePattern(bench, Pattern::Alternate, {"green", "sky"});
        bench.drag("block", {10, 110}, {110, 110});
        bench.selectAll();
        bench.edit([&] { makeWave(bench.document); });
        bench.tools.setKind("violet");
        bench.click("block", {610, 310});
        bench.document.setSelection({{1}});
        bench.edit([&] { restackSelection(bench.document, Restacking::ToTop); });
        QCOMPARE(initialsOf(bench.level().blocks), "vrgs");
    }

    void aCornerIsDraggedAddedAndDropped()
    {
        Bench bench(packWithBlocks({shapePresets()[3].given({100, 100, 200, 100, "red"})}));
        const auto corners = [&] { return bench.level().blocks[0].outline().corners().size(); };
        bench.click("select", {110, 110});
        QVERIFY(bench.document.selection().isEmpty());
        bench.click("select", {200, 170});
        bench.drag("select", {200, 100}, {251, 49});
        QCOMPARE(bench.level().blocks[0].box().bounds().min, (Vec2{100, 50}));
        CHECK_NEAR(bench.level().blocks[0].outline().separationOf({250, 50}).distance, 0, 1e-6);
        bench.drag("select", {200, 200}, {200, 260});
        QCOMPARE(corners(), 4U);
        bench.drag("select", {200, 260}, {200, 170});
        QCOMPARE(corners(), 3U);
        const Block before = bench.level().blocks[0];
        bench.drag("select", {250, 50}, {250, 200});
        QCOMPARE(bench.level().blocks[0], before);
    }
};

RINGBRICK_SUITE(LayoutTest, QCoreApplication)
#include "layout_test.moc"
