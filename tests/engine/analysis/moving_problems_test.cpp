#include "engine/analysis/problems.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

std::optional<Problem> problemOf(const Level& level, std::string_view code)
{
    const std::vector<Problem> problems = findProblems(level, testKinds());
    const auto found =
        std::ranges::find(problems, code, [](const Problem& problem) { return problem.flaw.code; });
    return found == problems.end() ? std::nullopt : std::optional(*found);
}

/// Its one brick, of 50 × 20, starts at (100, 100).
Level oneSlider(Vec2 way, double period)
{
    Level level = rectLevel();
    level.groups["g"].motion = sliding(way, period);
    level.blocks = {blockIn("g", {100, 100, 50, 20, "red"})};
    return level;
}

/// Four walls about the brick of oneSlider().
void addCage(Level& level, const std::string& group, double width = 150)
{
    for (const Block& side :
         {Block{50, 50, width, 10, "steel"}, Block{50, 160, width, 10, "steel"},
          Block{50, 60, 10, 100, "steel"}, Block{40 + width, 60, 10, 100, "steel"}})
        level.blocks.push_back(blockIn(group, side));
}

} // namespace

class MovingProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundMovingLevelHasNone()
    {
        QVERIFY(findProblems(oneSlider({650, 0}, 4), testKinds()).empty());
    }

    void leavingTheArenaIsToldWithItsTime()
    {
        const Problem problem = problemOf(oneSlider({1'000, 0}, 20), "outside").value();
        QCOMPARE(problem.flaw.severity, Severity::Warning);
        CHECK_NEAR(problem.time.value(), 6.5, 0.05);
        CHECK_CONTAINS(QString::fromStdString(problem.message()), "6.5");
    }

    void aBrickThatComesInFromOutsideCanBeWon()
    {
        Level level = oneSlider({400, 0}, 4);
        level.blocks[0].x = -200;
        QCOMPARE(problemOf(level, "outside").value().flaw.severity, Severity::Warning);
        level.groups["g"].motion = sliding({100, 0}, 4);
        QCOMPARE(problemOf(level, "outside").value().flaw.severity, Severity::Error);
    }

    void enteringThePaddlesLaneIsToldWithItsTime()
    {
        const double time =
            problemOf(oneSlider({0, 480}, 9.6), "blocks-paddle").value().time.value();
        QVERIFY(time > 4);
        QVERIFY(time < 4.8);
    }

    void aCollisionIsToldWithItsTimeHoweverBrief()
    {
        Level level = oneSlider({600, 0}, 0.12);
        level.blocks.push_back({450, 119, 1, 20, "red"});
        const Problem problem = problemOf(level, "overlap").value();
        QCOMPARE(problem.bricks, (std::vector{0, 1}));
        CHECK_NEAR(problem.time.value(), 0.03, 0.005);
        level.blocks[1].y = 120;
        QVERIFY(!problemOf(level, "overlap"));
    }

    void twoMotionsAreWatchedUntilTheyRepeatTogether()
    {
        // Each is at the crossing only at the far end of its way: at 2, 6, 10 s and at 10, 30 s.
        Level level = oneSlider({300, 0}, 4);
        level.groups["h"].motion = sliding({0, -281}, 20);
        level.blocks.push_back(blockIn("h", {449, 400, 50, 20, "red"}));
        CHECK_NEAR(problemOf(level, "overlap").value().time.value(), 10, 0.05);
    }

    void periodsThatNearlyAgreeAreWatchedForTwoMinutes()
    {
        Level level = oneSlider({300, 0}, 1);
        level.groups["h"].motion = sliding({0, -290}, 1.005);
        level.groups["h"].motion->phase = 180;
        level.blocks.push_back(blockIn("h", {440, 400, 50, 20, "red"}));
        QVERIFY(problemOf(level, "overlap").value().time.value() > 64);
    }

    void aTrainOnOneSpotDoesNotOverlap()
    {
        Level level = oneSlider({}, 4);
        level.groups["g"].motion = {.type = MotionType::Orbit, .spread = 60, .radii = {-100, 80}};
        level.blocks.assign(6, level.blocks[0]);
        QVERIFY(findProblems(level, testKinds()).empty());
    }

    void aBrickThatRidesInItsOwnCageIsSealed()
    {
        Level level = oneSlider({400, 100}, 4);
        addCage(level, "g");
        QCOMPARE(problemOf(level, "sealed").value().bricks, std::vector{0});

        // Also when it moves about in there.
        level.groups["inner"] = {"g", sliding({20, 0}, 1)};
        level.blocks[0].group = "inner";
        QCOMPARE(problemOf(level, "sealed").value().bricks, std::vector{0});

        level.blocks.pop_back();
        QVERIFY(!problemOf(level, "sealed"));
    }

    void aStillCageSealsOnlyWhatStaysInIt()
    {
        Level level = oneSlider({200, 0}, 4);
        addCage(level, "", 400);
        QVERIFY(problemOf(level, "sealed"));
        level.groups["g"].motion = sliding({500, 0}, 4);
        QVERIFY(!problemOf(level, "sealed"));
    }

    void aDoorThatSlidesOpensACage()
    {
        Level level = oneSlider({}, 4);
        level.blocks[0].group = "";
        addCage(level, "");
        QVERIFY(problemOf(level, "sealed"));
        level.groups["g"].motion = sliding({0, 200}, 6);
        level.blocks.back().group = "g";
        QVERIFY(!problemOf(level, "sealed"));
    }
};

RINGBRICK_SUITE(MovingProblemsTest, NoApplication)
#include "moving_problems_test.moc"
