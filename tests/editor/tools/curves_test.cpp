#include "editor/document/arrange.h"
#include "editor/document/curve_edits.h"
#include "editor/document/curve_layout.h"
#include "editor/document/level_edits.h"
#include "editor/document/motion_edits.h"
#include "editor/document/pack_edits.h"
#include "editor/tools/patterns.h"
#include "engine/game/random.h"
#include "engine/json/pack_json.h"
#include "engine/level/curve_fields.h"
#include "engine/level/groups.h"
#include "engine/physics/world.h"
#include "tests/editor/tools/tool_bench.h"
#include "tests/support/check.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

void drawCurve(Bench& bench, CurveType type, int count, Vec2 from = {100, 200},
               Vec2 to = {700, 200})
{
    bench.document.setSelection({});
    bench.tools.changeOptions([&](ToolOptions& options) {
        options.curveType = type;
        options.curveCount = count;
    });
    bench.drag("curve", from, to);
}

void setCurveCount(Bench& bench, int count)
{
    bench.edit([&] { changeCurve(bench.document, [&](Curve& curve) { curve.count = count; }); });
}

std::vector<Block> blocksAlong(const Curve& curve,
                               const ShapePreset& shape = shapePresets().front())
{
    return curveObjects(curve, shape.given({.w = 1, .h = 1}), {}).blocks;
}

QString curveError(const std::string& curve)
{
    try {
        Warnings warnings;
        readPack(R"({"format": "ringbrick", "version": 2, "levels": [{"arena": {"shape": "circle",
                 "radius": 9}, "groups": {"a": {"curve": {"spacing": 5, "width": 5, "height": 2, )" +
                     curve + "}}}}]}",
                 warnings);
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTypeHasItsTrueLength()
    {
        const auto lengthOf = [](const Curve& curve) { return CurveLine(curve).length(); };
        const double pi = std::numbers::pi;
        CHECK_NEAR(lengthOf({CurveType::Line, {{0, 0}, {30, 40}}}), 50, 1e-9);
        CHECK_NEAR(lengthOf({CurveType::Circle, {{0, 0}, {0, 100}}}), 200 * pi, 0.01);
        CHECK_NEAR(lengthOf({CurveType::Arc, {{-100, 0}, {60, -80}, {100, 0}}}), 100 * pi, 0.01);
        CHECK_NEAR(lengthOf({CurveType::Arc, {{100, 0}, {-100, 0}, {0, -100}}}), 150 * pi, 0.01);
        CHECK_NEAR(lengthOf({CurveType::Arc, {{0, 0}, {20, 0}, {100, 0}}}), 100, 1e-9);
        CHECK_NEAR(lengthOf({CurveType::Bezier, {{0, 0}, {10, 0}, {80, 0}, {90, 0}}}), 90, 1e-9);
        // r = aθ up to θ = 2π is a/2 · (θ·√(1 + θ²) + asinh θ) long.
        CHECK_NEAR(
            lengthOf({.type = CurveType::Spiral, .points = {{0, 0}, {2 * pi, 0}}, .turns = 1}),
            21.2563, 0.001);
        CHECK_NEAR(lengthOf({.type = CurveType::Wave,
                             .points = {{0, 0}, {2 * pi, 0}},
                             .turns = 1,
                             .amplitude = 1}),
                   7.6404, 0.001);
        CHECK_NEAR(CurveLine({CurveType::Arc, {{-100, 0}, {60, -80}, {100, 0}}}).pointAt(0.5),
                   (Vec2{0, -100}), 1e-9);
    }

    void aLineBySpacingLiesOnTheGrid()
    {
        Bench bench(newPack());
        drawCurve(bench, CurveType::Line, 0, {100, 110}, {425, 110});
        QCOMPARE(bench.level().blocks.size(), 6U);
        QCOMPARE(bench.level().blocks[5],
                 (Block{.x = 350, .y = 100, .w = 50, .h = 20, .kind = "red", .group = "Line 1"}));
    }

    void neighboursNeverOverlapAndWedgesSitFlush()
    {
        Random random(15);
        for (int round = 0; round < 300; ++round) {
            const auto type = curveTypes()[round % 6].value;
            const Vec2 way = direction(random.between(0, 360)) * random.between(400, 700);
            const ShapePreset& shape = shapePresets()[random.below(6)];
            const Curve model{.count = 24 + random.below(60),
                              .width = shape.isSquare ? 20.0 : 50.0,
                              .gap = 3.0 * random.below(2),
                              .laying = layings()[random.below(3)].value};
            const Curve curve = drawnBetween(model, type, {}, way);
            const std::vector<Block> blocks = blocksAlong(curve, shape);
            const QString where = QString("round %1").arg(round);
            QVERIFY2(std::ssize(blocks) == curve.count, qPrintable(where));
            QVERIFY2(deepestOverlap(blocks) < 1e-4, qPrintable(where));
            for (std::size_t index = 1; curve.laying == Laying::Wedges && index < blocks.size();
                 ++index) {
                const double gap = gapBetween(blocks[index - 1].outline(), blocks[index].outline());
                QVERIFY2(std::abs(gap - curve.gap) <= 0.4 * curve.gap + 1e-4, qPrintable(where));
            }
        }
    }

    void wedgesOnABendTighterThanThemselvesAreTriangles()
    {
        const std::vector<Block> blocks = blocksAlong({.type = CurveType::Circle,
                                                       .points = {{0, 0}, {8, 0}},
                                                       .count = 6,
                                                       .laying = Laying::Wedges});
        QCOMPARE(blocks[0].points.size(), 3U);
        CHECK_NEAR(blocks[0].outline().separationOf({0, 0}).distance, 0, 1e-6);
        QVERIFY(deepestOverlap(blocks) < 1e-6);
    }

    void aNewCountRepeatsAPatternAndStretchesAGradient()
    {
        Bench bench(newPack());
        bench.tools.setPattern(Pattern::Alternate);
        drawCurve(bench, CurveType::Arc, 6);
        setCurveCount(bench, 9);
        QCOMPARE(initialsOf(bench.level().blocks), "rorororor");

        bench.tools.changeOptions([](ToolOptions& options) {
            options.moreKinds = {"yellow", "green"};
            options.pattern = Pattern::GradientAcross;
        });
        bench.edit([&] { paintSelection(bench.tools.context()); });
        QCOMPARE(initialsOf(bench.level().blocks), "rrryyyggg");
        setCurveCount(bench, 6);
        QCOMPARE(initialsOf(bench.level().blocks), "rryygg");
        QCOMPARE(bench.document.selection().group, "Arc 1");
    }

    void holesAndDropsOutlastADragOfAHandle()
    {
        Bench bench(newPack());
        drawCurve(bench, CurveType::Line, 6);
        bench.click("eraser", {250, 200});
        bench.click("drop", {450, 200});
        bench.click("curve", {150, 200});
        bench.drag("curve", {700, 200}, {400, 200});
        QCOMPARE(placesInGroups(bench.level()), (std::vector{0, 2, 3, 4, 5}));
        QCOMPARE(bench.level().blocks[2].drop, "multiball");
        CHECK_NEAR(bench.level().blocks[2].center(), (Vec2{275, 200}), 1e-9);
    }

    void aCurveGoesAlongWithItsBlocks()
    {
        for (const Keyword<CurveType>& type : curveTypes()) {
            Bench bench(newPack());
            bench.tools.changeOptions([](ToolOptions& options) { options.shapeIndex = 3; });
            drawCurve(bench, type.value, 14, {300, 250}, {500, 200});
            bench.edit([&] {
                transformSelection(bench.document, {{390, 280}, true, 30});
                moveObjects(bench.document, bench.document.selection(), {12, -7});
            });
            const std::vector<Block> moved = bench.level().blocks;
            setCurveCount(bench, 15);
            setCurveCount(bench, 14);
            for (std::size_t index = 0; index < moved.size(); ++index)
                CHECK_NEAR(bench.level().blocks[index].outline().center(),
                           moved[index].outline().center(), 1e-4);
            Warnings warnings;
            QVERIFY(readPack(writePack(bench.document.pack()), warnings) == bench.document.pack());
        }
    }

    void aResizedCurveIsScaledOrMadePlain()
    {
        Bench bench(newPack());
        drawCurve(bench, CurveType::Line, 0, {100, 110}, {700, 110});
        drawCurve(bench, CurveType::Line, 0, {100, 290}, {700, 290});
        bench.selectAll();
        bench.dragHandle({1, 1}, {-300, -100});
        bench.click("curve", {210, 105});
        bench.edit([&] { changeCurve(bench.document, [](Curve& curve) { curve.height = 8; }); });
        QCOMPARE(bench.document.selection().size(), 12);
        QCOMPARE(bench.level().blocks[11],
                 (Block{.x = 375, .y = 101, .w = 25, .h = 8, .kind = "red", .group = "Line 1"}));

        bench.selectAll();
        bench.dragHandle({1, 0}, {100, 0});
        QVERIFY(!bench.level().groups.at("Line 1").curve);
    }

    void aCopyOfOneBlockTakesNoPlaceButStillMoves()
    {
        Bench bench(newPack());
        drawCurve(bench, CurveType::Line, 4);
        const auto groupOfCopy = [&] {
            bench.edit([&] { addObjects(bench.document, copyOf(bench.document, {{1}}), {0, 50}); });
            return bench.level().blocks.back().group;
        };
        QCOMPARE(groupOfCopy(), "");
        bench.click("curve", {150, 200});
        bench.edit([&] { giveSlide(bench.document, {0, 100}); });
        const std::string name = groupOfCopy();
        QCOMPARE(bench.level().groups.at(name).parent, "Line 1");
    }

    void curvesAreRowsAsTheyAreDrawnOrAsTheyLie()
    {
        Bench bench(newPack());
        bench.tools.setPattern(Pattern::Rows);
        drawCurve(bench, CurveType::Wave, 2, {100, 300}, {300, 300});
        drawCurve(bench, CurveType::Arc, 2, {100, 400}, {300, 400});
        drawCurve(bench, CurveType::Line, 2, {100, 100}, {300, 100});
        QCOMPARE(initialsOf(bench.level().blocks), "rrooyy");
        bench.selectAll();
        bench.edit([&] { paintSelection(bench.tools.context()); });
        QCOMPARE(initialsOf(bench.level().blocks), "ooyyrr");
    }

    void symmetryCopiesACurveUnlessItIsItsOwnImage()
    {
        Bench bench(newPack());
        bench.tools.changeOptions([](ToolOptions& options) { options.symmetry.leftRight = true; });
        drawCurve(bench, CurveType::Arc, 9);
        drawCurve(bench, CurveType::Circle, 7, {400, 400}, {450, 380});
        QCOMPARE(bench.level().groups.size(), 2U);
        drawCurve(bench, CurveType::Line, 3, {100, 300}, {250, 400});
        QCOMPARE(bench.level().groups.at("Line 2").curve->points,
                 (std::vector<Vec2>{{700, 300}, {550, 400}}));
        QCOMPARE(bench.document.selection().group, "Line 1");
        bench.drag("curve", {100, 300}, {50, 200});
        QCOMPARE(bench.level().groups.at("Line 2").curve->points[0], (Vec2{750, 200}));
        QCOMPARE(bench.document.selection().group, "Line 1");
    }

    void aBezierCurveGoesOnSmoothly()
    {
        Bench bench(newPack());
        drawCurve(bench, CurveType::Bezier, 0, {100, 200}, {400, 200});
        bench.tools.press({{700, 100}, 1, Qt::ShiftModifier});
        bench.tools.release();
        const Vec2 control = selectedCurve(bench.document)->points[2];
        bench.drag("curve", control, control + Vec2{0, -150});
        const std::vector<Vec2>& points = selectedCurve(bench.document)->points;
        QCOMPARE(points.size(), 7U);
        QCOMPARE(points.back(), (Vec2{700, 100}));
        QVERIFY(points[2].y < 200);
        CHECK_NEAR(normalized(points[3] - points[2]), normalized(points[4] - points[3]), 1e-6);
    }

    void aWaveOfMotionRunsAlongTheCurve()
    {
        Bench bench(newPack());
        drawCurve(bench, CurveType::Line, 5, {400, 100}, {400, 300});
        bench.edit([&] { makeWave(bench.document); });
        QCOMPARE(placesInGroups(bench.level()), (std::vector{0, 1, 2, 3, 4}));
        QVERIFY(selectedCurve(bench.document));
    }

    void anyCurveThatAFileMayHoldCanBeLaidAgainAndPlayed()
    {
        Random random(5);
        const auto extreme = [&] { return std::array{1e-4, 0.3, 40.0, 1e6}[random.below(4)]; };
        for (int round = 0; round < 400; ++round) {
            Curve curve = drawnBetween({}, curveTypes()[round % 6].value, {}, {1, 0});
            for (Vec2& point : curve.points)
                point = Vec2{extreme(), extreme()} * random.below(2);
            curve.count = 1 + random.below(40);
            for (double* size : {&curve.width, &curve.height, &curve.gap})
                *size = extreme();
            curve.laying = layings()[random.below(3)].value;
            Pack pack = newPack();
            pack.levels[0].groups["a"].curve = curve;
            const Block block{
                .w = 9, .h = 9, .kind = "red", .group = "a", .skip = random.below(60) - 1};
            pack.levels[0].blocks.assign(3, shapePresets()[random.below(6)].given(block));
            Bench bench(pack);
            bench.selectAll();
            setCurveCount(bench, curve.count + 1);
            QVERIFY(selectedCurve(bench.document));
            Warnings warnings;
            const Pack read = readPack(writePack(bench.document.pack()), warnings);
            QVERIFY2(read == bench.document.pack(), qPrintable(QString::number(round)));
            QCOMPARE(World(read.levels[0], Boundary::Open).brickCount(),
                     read.levels[0].brickCount());
        }
    }

    void aBadCurveInAFileIsNamed()
    {
        QCOMPARE(curveError(R"("type": "Line", "points": [[0, 0], [1, 1]])"), "");
        CHECK_CONTAINS(curveError(R"("type": "arc", "points": [[0, 0], [1, 1]])"),
                       "groups.a.curve.points: expected 3 points, not 2");
        CHECK_CONTAINS(
            curveError(R"("type": "bezier", "points": [[0, 0], [1, 1], [2, 2], [3, 3], [4, 4]])"),
            "3 more for each further piece, not 5");
        CHECK_CONTAINS(curveError(R"("type": "line", "points": [[0, 0], [1, 1]], "count": 2001)"),
                       "above the limit of 2000");
    }
};

RINGBRICK_SUITE(CurvesTest, QCoreApplication)
#include "curves_test.moc"
