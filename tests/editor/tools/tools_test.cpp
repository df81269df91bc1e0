#include "editor/document/arrange.h"
#include "editor/tools/grid.h"
#include "editor/tools/handles.h"
#include "tests/editor/tools/tool_bench.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aRowShrinksBackAndStaysInTheArena()
    {
        Bench bench(packOf(rectLevel()));
        bench.tools.setTool("block");
        bench.tools.press({{610, 105}});
        bench.tools.move({{5000, 105}});
        QCOMPARE(bench.level().blocks.size(), 4U);
        bench.tools.move({{612, 65}});
        bench.tools.release();
        QCOMPARE(bench.level().blocks.size(), 3U);
        QCOMPARE(bench.level().blocks[0], (Block{600, 60, 50, 20, "red"}));
        QCOMPARE(bench.document.history().count(), 1);
    }

    void fastStrokesLeaveNoHoles()
    {
        Level level = rectLevel();
        level.rings = {{100, 200, 360, "red"}};
        Bench bench(packOf(level));
        bench.drag("brush", {5, 10}, {795, 10});
        QCOMPARE(bench.level().blocks.size(), 16U);
        bench.drag("eraser", {795, 10}, {5, 10});
        QVERIFY(bench.level().blocks.empty());
        // A chord 150 from the centre passes over 2·acos(150/200), or 82.8°.
        bench.drag("eraser", {0, 450}, {800, 450});
        QCOMPARE(bench.level().brickCount(), 360 - 84);
    }

    void aTurnedBlockResizesAlongItsOwnAxes()
    {
        Level level = rectLevel();
        level.blocks = {{100, 100, 50, 20, "red", 30}};
        Bench bench(packOf(level));
        bench.document.setSelection({{0}});
        bench.dragHandle({1, 0}, direction(30) * 52);
        const Block& block = bench.level().blocks[0];
        QVERIFY(block.w == 100);
        QVERIFY(block.h == 20);
        CHECK_NEAR(block.box().corners()[0], level.blocks[0].box().corners()[0], 1e-8);
    }

    void severalBlocksResizeTogetherAndNeverInsideOut()
    {
        Level level = rectLevel();
        level.blocks = {{100, 100, 50, 20, "red"}, {150, 100, 50, 20, "red"}};
        Bench bench(packOf(level));
        bench.document.setSelection({{0, 1}});
        bench.dragHandle({1, 0}, {100, 0});
        QCOMPARE(bench.level().blocks[1], (Block{200, 100, 100, 20, "red"}));
        bench.dragHandle({0, 1}, {0, -300});
        QCOMPARE(bench.level().blocks[1], (Block{200, 100, 100, 10, "red"}));
    }

    void radialSymmetryCopiesSlotsAndBlocks()
    {
        Level level = roundLevel();
        level.rings = {{100, 130, 12, "red"}};
        Bench bench(packOf(level));
        bench.tools.changeOptions([](ToolOptions& options) { options.symmetry.folds = 3; });
        bench.drag("eraser", direction(15) * 115, direction(15) * 115);
        for (int slot = 0; slot < 12; ++slot)
            QCOMPARE(bench.level().rings[0].brickAt(slot).has_value(), slot % 4 != 0);
        bench.drag("brush", {225, 10}, {225, 10});
        QCOMPARE(bench.level().blocks.size(), 3U);
        CHECK_NEAR(bench.level().blocks[2].center(), rotated({225, 10}, direction(120)), 1e-8);
        QCOMPARE(bench.level().blocks[2].angle, -60);
        bench.tools.setKind("tough");
        bench.drag("brush", {225, 10}, {225, 10});
        QVERIFY(bench.level().blocks.size() == 3);
        QVERIFY(bench.level().blocks[2].kind == "tough");
    }

    void aMirroredRingStaysTheMirrorImageAsItTurns()
    {
        const Arena arena;
        Ring ring{40, 70, 7, "red", Vec2{200, 150}, 13, 25, 3};
        ring.setBrick(2, std::nullopt);
        for (const Isometry& copy : Symmetry{true, true, 3}.copies(arena.center())) {
            const Ring image = copy.of(ring, arena);
            CHECK_NEAR(image.shape(arena).slotCenter(image.overrides.begin()->first, 2.5),
                       copy.of(ring.shape(arena).slotCenter(2, 2.5)), 1e-6);
        }
        QCOMPARE((Symmetry{true, true, 3}.copies({}).size()), 11U);
    }

    void arcsAndRunsOfSlotsAreFilled()
    {
        Level level = roundLevel();
        level.rings = {{100, 130, 12, "red"}, {150, 180, 24, "red"}, {200, 230, 6, "red"}};
        Bench bench(packOf(level));
        const auto painted = [&](int ring) { return bench.level().rings[ring].overrides.size(); };
        bench.tools.setKind("tough");
        bench.drag("area", direction(-40) * 115, direction(50) * 165);
        QVERIFY(painted(0) == 4);
        QVERIFY(painted(1) == 7);
        QVERIFY(painted(2) == 0);
        bench.tools.setKind("steel");
        bench.drag("fill", direction(180) * 115, direction(180) * 115);
        QCOMPARE(indestructibleCount(bench.level(), KindIndex(bench.document.pack().kinds)), 8);
    }

    void polarCellsGoRoundWithoutOverlapping()
    {
        Bench bench(packOf(roundLevel()));
        bench.tools.changeOptions([](ToolOptions& options) { options.polar = true; });
        bench.tools.setTool("block");
        bench.tools.press({direction(5) * 210});
        for (const double degrees : {100, 200, 300, 400})
            bench.tools.move({direction(degrees) * 222});
        bench.tools.release();
        const std::vector<Block>& blocks = bench.level().blocks;
        QCOMPARE(blocks.size(), 26U);
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const ConvexShape wedge = blocks[index].outline();
            CHECK_NEAR(wedge.separationOf({}).distance, 200, 1e-6);
            CHECK_NEAR(wedge.farthestDistance({}), 220, 1e-6);
            CHECK_NEAR(gapBetween(wedge, blocks[(index + 1) % 26].outline()), 0, 1e-6);
        }
    }

    void copiesThatMeetStaySymmetric()
    {
        Bench bench(packOf(roundLevel()));
        bench.tools.changeOptions([](ToolOptions& options) { options.symmetry.folds = 5; });
        bench.drag("area", {-120, -190}, {120, -90});
        const std::vector<Block>& blocks = bench.level().blocks;
        QVERIFY(blocks.size() > 36);
        for (const Block& block : blocks) {
            const Vec2 turned = rotated(block.center(), direction(72));
            QVERIFY(std::ranges::any_of(blocks, [&](const Block& other) {
                return length(other.center() - turned) < 1e-6;
            }));
        }
    }

    void steppingACountThereAndBackKeepsThePattern()
    {
        Level level = roundLevel();
        level.rings = {{100, 130, 12, "red"}};
        for (const int slot : {1, 4, 8, 10})
            level.rings[0].setBrick(slot, std::nullopt);
        Bench bench(packOf(level));
        bench.document.setSelection({.rings = {0}});
        for (const int step : {-1, -1, -1, -1, 1, 1, 1, 1})
            bench.tools.stepRingCounts(step);
        QVERIFY(bench.level() == level);
        QVERIFY(!bench.document.isModified());
    }

    void radialCopiesLandOnPolarCells()
    {
        Bench bench(packOf(roundLevel()));
        bench.tools.changeOptions(
            [](ToolOptions& options) { options = {.polar = true, .symmetry = {.folds = 6}}; });
        bench.drag("brush", {0, -110}, {0, -300});
        QVERIFY(bench.level().blocks.size() >= 60);
        for (const Block& block : bench.level().blocks)
            CHECK_NEAR(Grid(bench.tools.context(), {}).cellAt(block.center()).center(),
                       block.center(), 1e-6);
    }

    void aFloodStopsShortOfThePaddle()
    {
        Bench bench(packOf(rectLevel()));
        bench.drag("fill", {10, 10}, {10, 10});
        QCOMPARE(bench.level().blocks.size(), 16U * 27);
    }

    void objectsAreAlignedAndSpacedEvenly()
    {
        Level level = rectLevel();
        level.blocks = {{0, 10, 50, 20, "red"}, {380, 50, 20, 40, "red"}};
        level.rings = {{10, 50, 3, "red", Vec2{110, 200}}};
        Bench bench(packOf(level));
        bench.document.setSelection(Selection::everythingIn(level));
        bench.document.perform("", [&] {
            distributeSelection(bench.document, &Vec2::x);
            alignSelection(bench.document, &Vec2::y, 1);
        });
        QCOMPARE(bench.level().rings[0].center.value(), (Vec2{215, 200}));
        QCOMPARE(bench.level().blocks,
                 (std::vector<Block>{{0, 230, 50, 20, "red"}, {380, 210, 20, 40, "red"}}));
    }

    void aRubberBandInARingsHoleMissesIt()
    {
        Level level = roundLevel();
        level.rings = {{100, 130, 12, "red"}};
        Bench bench(packOf(level));
        bench.drag("select", {-50, -50}, {50, 50});
        QVERIFY(bench.document.selection().isEmpty());
        bench.drag("select", {-50, -50}, {80, 80});
        QCOMPARE(bench.document.selection().rings, std::vector{0});
    }

    void toolsWorkAtAnyScaleAndWithoutAPalette()
    {
        Pack pack{{}, {}, {roundLevel()}};
        pack.levels[0].arena.radius = 1;
        Bench bench(pack);
        bench.drag("ring", {0.01, 0.02}, {0.301, 0}, 0.003);
        QCOMPARE(bench.level().rings.at(0), (Ring{0.225, 0.3, 12, "brick", {}, 0, 15, 2}));
        bench.drag("block", {0.4, 0.16}, {0.4, 0.16}, 0.003);
        QCOMPARE(bench.level().blocks.at(0), (Block{0.375, 0.15, 0.125, 0.05, "brick"}));
        bench.document.undo();
        bench.document.undo();
        QVERIFY(bench.document.pack() == pack);
    }

    void aSymmetricCopyHasAllOfItsBlock()
    {
        Level level = rectLevel();
        level.blocks = {{100, 100, 50, 20, "tough", 0, "wide", {{"note", 1.0}}}};
        Bench bench(packOf(level));
        bench.tools.changeOptions([](ToolOptions& options) { options.symmetry.leftRight = true; });
        bench.drag("brush", {110, 110}, {110, 110});
        Block expected = bench.level().blocks.at(0);
        expected.x = 650;
        QCOMPARE(bench.level().blocks.at(1), expected);
        QCOMPARE(expected.drop, "wide");
    }
};

RINGBRICK_SUITE(ToolsTest, QCoreApplication)
#include "tools_test.moc"
