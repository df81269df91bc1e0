#include "engine/analysis/problems.h"
#include "engine/analysis/simulation.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QString flawsOf(std::vector<Block> blocks, Level level = rectLevel())
{
    level.blocks = std::move(blocks);
    QStringList codes;
    for (const Problem& problem : findProblems(level, testKinds()))
        codes.append(QString::fromStdString(std::string(problem.flaw.code)));
    return codes.join(u' ');
}

Block pegAt(Vec2 center, double radius, const char* kind = "red")
{
    return roundIn({center.x - radius, center.y - radius, 2 * radius, 2 * radius, kind});
}

/// A brick within twelve steel pegs that leave `opening` between them.
std::vector<Block> pegCage(double opening)
{
    std::vector<Block> blocks = {pegAt({400, 250}, 10)};
    for (int peg = 0; peg < 12; ++peg)
        blocks.push_back(pegAt(Vec2{400, 250} + direction(30 * peg) * 100,
                               100 * direction(15).y - opening / 2, "steel"));
    return blocks;
}

} // namespace

class ShapedProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void shapesOverlapOnlyWhereTheyAre()
    {
        QCOMPARE(flawsOf({pegAt({100, 100}, 20), pegAt({129, 129}, 20)}), "");
        QCOMPARE(flawsOf({pegAt({100, 100}, 20), pegAt({127, 127}, 20)}), "overlap");
        const Block box{100, 100, 80, 40, "red"};
        const Block upper = polygonIn(box, {{0, 0}, {1, 0}, {0, 1}});
        QCOMPARE(flawsOf({upper, polygonIn(box, {{1, 1}, {1, 0}, {0, 1}})}), "");
        QCOMPARE(flawsOf({upper, polygonIn(box, {{1, 1}, {0.95, 0}, {0, 1}})}), "overlap");
        QCOMPARE(flawsOf({upper, {150, 125, 50, 20, "red"}}), "");
        QCOMPARE(flawsOf({upper, {130, 115, 50, 20, "red"}}), "overlap");
        // No corner or end of either is in the other.
        QCOMPARE(
            flawsOf({roundIn({100, 195, 200, 10, "red"}), roundIn({195, 100, 10, 200, "red"})}),
            "overlap");
    }

    void aDiscFitsARingsHole()
    {
        Level level = rectLevel();
        level.rings = {{50, 70, 8, "red", Vec2{400, 200}, 0, 30}};
        QVERIFY(!flawsOf({pegAt({400, 200}, 50)}, level).contains("overlap"));
        QVERIFY(flawsOf({pegAt({400, 200}, 52)}, level).contains("overlap"));
    }

    void onlyTheShapeMustStayInTheArenaAndOutOfTheLane()
    {
        QCOMPARE(flawsOf({pegAt(direction(-45) * 299, 100)}, roundLevel()).contains("outside"),
                 false);
        QCOMPARE(flawsOf({pegAt(direction(-45) * 301, 100)}, roundLevel()).contains("outside"),
                 true);
        QCOMPARE(flawsOf({roundIn({0, 0, 40, 40, "red", 45})}), "");
        QCOMPARE(flawsOf({roundIn({-1, 0, 40, 40, "red", 45})}), "outside");
        const Block tall{100, 400, 50, 250, "red"};
        QCOMPARE(flawsOf({polygonIn(tall, {{0, 0}, {1, 0}, {0.5, 0.4}})}), "");
        QCOMPARE(flawsOf({polygonIn(tall, {{0, 0}, {1, 0}, {0.5, 0.78}})}), "blocks-paddle");
    }

    void pegsSealOnlyWhereTheBallDoesNotFit()
    {
        QCOMPARE(flawsOf(pegCage(15)), "sealed");
        QCOMPARE(flawsOf(pegCage(17)), "");
    }

    void movingShapesCollideOnlyWhereTheyAre()
    {
        Level level = rectLevel();
        level.groups["g"].motion = sliding({200, 200}, 3);
        const Block slider = blockIn("g", pegAt({100, 100}, 20));
        QCOMPARE(flawsOf({slider, pegAt({229, 171}, 20)}, level), "");
        QCOMPARE(flawsOf({slider, pegAt({226, 174}, 20)}, level), "overlap");
        level.groups["g"].motion = spinning({20, 100}, 90);
        QCOMPARE(flawsOf({blockIn("g", pegAt({20, 100}, 20))}, level), "");
        QCOMPARE(flawsOf({blockIn("g", pegAt({22, 100}, 20))}, level), "outside");
    }

    void theExpertClearsAFieldOfPegs()
    {
        Level level = rectLevel();
        level.lives = 20;
        for (int peg = 0; peg < 36; ++peg) {
            const auto [row, column] = std::div(peg, 12);
            level.blocks.push_back(
                pegAt({55.0 + 60 * column + 30 * (row % 2), 80.0 + 50 * row}, 14));
        }
        QCOMPARE(replayOf(packOf(level), {skills.back(), 1}, 1).run().phase(), Phase::Won);
    }
};

RINGBRICK_SUITE(ShapedProblemsTest, NoApplication)
#include "shaped_problems_test.moc"
