#include "engine/analysis/tuning.h"
#include "engine/json/pack_json.h"
#include "engine/level/limits.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/random_packs.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// Cleared about half of the time.
Pack slidingRow()
{
    Level level = rectLevel();
    level.groups["row"] = {.motion = sliding({60, 0}, 4)};
    for (int column = 0; column < 7; ++column)
        level.blocks.push_back(blockIn("row", {100.0 * column, 100, 100, 20, "red"}));
    level.rings = {{20, 40, 4, "red", Vec2{400, 250}, 0, 30, 2}};
    level.chosen.ballSpeed = 900;
    return packOf(level);
}

double rateOf(const Pack& pack, const Level& level)
{
    return simulate(pack, level, {usualSkill, 77, 1'500, false}).clearRate();
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void itLandsNearTheTargetWithOnlyWhatItMayChange_data()
    {
        QTest::addColumn<QString>("dials");
        QTest::addColumn<double>("target");
        QTest::newRow("easier") << "speed paddle" << 0.95;
        QTest::newRow("harder") << "speed paddle" << 0.15;
        QTest::newRow("speed") << "speed" << 0.85;
        QTest::newRow("paddle") << "paddle" << 0.25;
        QTest::newRow("lives and drops") << "lives drops" << 0.8;
    }

    void itLandsNearTheTargetWithOnlyWhatItMayChange()
    {
        QFETCH(const QString, dials);
        QFETCH(const double, target);
        TuningGoal goal{target, {}};
        for (const DialInfo& info : dialTable) {
            if (dials.contains(std::string(info.name).c_str()))
                goal.dials.insert(info.dial);
        }
        const Pack pack = slidingRow();
        const Level& before = pack.levels[0];
        std::atomic<int> games = 0;
        const Tuning tuning = tune(pack, before, goal, {.gamesDone = &games});
        QVERIFY(tuning.isReached);
        QVERIFY(std::abs(tuning.clearRateBefore - target) > 0.15);
        CHECK_NEAR(rateOf(pack, tuning.level), target, tuningTolerance);
        QCOMPARE(tuning.gamesPlayed, games.load());
        QVERIFY(games <= 3'000);

        Level rest = tuning.level;
        if (dials.contains("speed"))
            rest.chosen.ballSpeed = before.chosen.ballSpeed;
        if (dials.contains("paddle"))
            rest.chosen.paddleWidth = before.chosen.paddleWidth;
        if (dials.contains("lives drops")) {
            rest.lives = before.lives;
            rest.dropChance = before.dropChance;
            rest.dropWeights = before.dropWeights;
        }
        QVERIFY(rest == before);
        QVERIFY(!tuning.adjustments.empty());
    }

    void theThreadsChangeNothing()
    {
        const Pack pack = slidingRow();
        QVERIFY(tune(pack, pack.levels[0], {0.8}, {1}).level ==
                tune(pack, pack.levels[0], {0.8}, {3}).level);
    }

    void aLevelThatIsThereAlreadyIsLeftAlone()
    {
        const Pack pack = packOf(quickWin("a"));
        const Tuning tuning = tune(pack, pack.levels[0], {0.99});
        QVERIFY(tuning.isReached && tuning.adjustments.empty());
        QVERIFY(tuning.level == pack.levels[0]);
    }

    void outOfReachItGivesTheNearest()
    {
        const Pack pack = slidingRow();
        const Tuning tuning = tune(pack, pack.levels[0], {0.01, {Dial::Lives}});
        QVERIFY(!tuning.isReached);
        QCOMPARE(tuning.level.lives, 1);
        QCOMPARE(tuning.adjustments.size(), 1U);
        QCOMPARE(tuning.adjustments[0].before, 3);
        CHECK_NEAR(tuning.report.clearRate(), rateOf(pack, tuning.level), 0.05);
    }

    void whatDoesNotHelpIsNotChanged()
    {
        const Pack easy = packOf(quickWin("a"));
        const Tuning tuning =
            tune(easy, easy.levels[0], {0.5, {Dial::Paddle, Dial::Drops, Dial::Motion}});
        QVERIFY(!tuning.isReached);
        QVERIFY(tuning.level == easy.levels[0]);
        QVERIFY(tuning.gamesPlayed <= 3'000);
    }

    void norIsItByChance()
    {
        // Its one brick is the last, so no drop is ever caught.
        Level level = rectLevel();
        level.blocks = {{0, 40, 60, 20, "red"}};
        level.chosen.ballSpeed = 900;
        const Pack pack = packOf(level);
        const double rate = rateOf(pack, level);
        QVERIFY(rate > 0.3 && rate < 0.97);
        for (std::uint64_t seed = 1; seed <= 6; ++seed)
            QVERIFY(tune(pack, level, {rate - 0.08, {Dial::Drops}, usualSkill, seed}).level ==
                    level);
    }

    void aStoppedTuningPlaysNothing()
    {
        StopSource stop;
        stop.request_stop();
        std::atomic<int> games = 0;
        const Pack pack = slidingRow();
        tune(pack, pack.levels[0], {0.9}, {1, stop.get_token(), &games});
        QCOMPARE(games.load(), 0);
    }

    void allMotionsChangePaceAlike()
    {
        Pack pack = slidingRow();
        pack.levels[0].groups["row"].motion.value().points[1].pause = 0.6;
        const Level faster = turned(pack, pack.levels[0], {.motion = 1});
        QCOMPARE(faster.rings[0].spin, 90);
        CHECK_NEAR(faster.groups.at("row").motion.value().period, 4.0 / 3, 1e-8);
        QCOMPARE(faster.groups.at("row").motion.value().points[1].pause, 0.2);
        QVERIFY(faster.blocks == pack.levels[0].blocks);

        pack.levels[0].rings[0].spin = -limits::highestSpin;
        QVERIFY(turned(pack, pack.levels[0], {.motion = 1}) == pack.levels[0]);
    }

    void dropsTiltWithinTheDesignersTable()
    {
        Pack pack = slidingRow();
        pack.items["tiny"] = {.effect = Item::Wide, .amount = 0.5};
        Level& level = pack.levels[0];
        level.dropChance = 0.2;
        level.dropWeights = {{"laser", 1}, {"tiny", 1}};
        const Level easiest = turned(pack, level, {.drops = -1});
        QCOMPARE(easiest.dropChance, 0.4);
        QVERIFY((easiest.dropWeights == std::map<std::string, double>{{"laser", 100}}));
        const Level harder = turned(pack, level, {.drops = 0.5});
        QCOMPARE(harder.dropChance, 0.3);
        QVERIFY((harder.dropWeights == std::map<std::string, double>{{"laser", 17}, {"tiny", 83}}));
    }

    void anyTurnLeavesAPackThatOpens()
    {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            Pack pack = randomPlottedPack(random);
            const double turn = seed % 3 == 0 ? random.between(-1, 1) : random.sign();
            for (Level& level : pack.levels)
                level = turned(pack, level, {turn, turn, turn, turn});
            Warnings warnings;
            QVERIFY(readPack(writePack(pack), warnings) == pack);
        }
    }
};

RINGBRICK_SUITE(TuningTest, NoApplication)
#include "tuning_test.moc"
