#include "editor/document/pack_edits.h"
#include "engine/analysis/problems.h"
#include "engine/analysis/simulation.h"
#include "engine/formats/pack_files.h"
#include "engine/level/items.h"
#include "tests/support/check.h"
#include "tests/support/suite.h"

using namespace ringbrick;

class ShippedLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelIsSoundAndTheExpertClearsIt()
    {
        for (const Pack& pack : {samplePack(), levelTemplates(), starterPack()}) {
            for (const Level& level : pack.levels) {
                for (const Problem& problem : findProblems(pack, level))
                    QVERIFY2(problem.flaw.code == "pinch",
                             (level.name + ": " + problem.message()).c_str());
                const BotReport report = simulate(pack, level, {skills.back(), 1, 20});
                QVERIFY2(report.clearRate() >= 0.5, level.name.c_str());
                QVERIFY2(report.count(Outcome::Stuck) == 0, level.name.c_str());
            }
        }
    }

    void theStarterPackRisesInDifficulty()
    {
        // Three standard errors of the difference between two levels.
        constexpr double noise = 0.3;
        const Pack pack = starterPack();
        double hardest = 0;
        for (const Level& level : pack.levels) {
            const double lost = simulate(level, pack.kinds, {}).ballsLostPerGame();
            QVERIFY2(lost > hardest - noise, level.name.c_str());
            hardest = std::max(hardest, lost);
        }
        QVERIFY(hardest > 2);
    }

    void theStarterPackShowsEverything()
    {
        const Pack pack = starterPack();
        std::set<std::string> drops;
        std::set<std::string> kinds;
        int round = 0;
        int mixed = 0;
        for (const Level& level : pack.levels) {
            round += level.arena.isRound() ? 1 : 0;
            mixed += !level.blocks.empty() && !level.rings.empty() ? 1 : 0;
            kinds.merge(kindsUsedIn(level));
            for (const Block& block : level.blocks)
                drops.insert(block.drop);
        }
        QVERIFY(pack.levels.size() >= 24);
        QVERIFY(round >= 8);
        QVERIFY(mixed >= 6);
        for (const ItemInfo& info : itemTable)
            QVERIFY2(drops.contains(std::string(info.name)), info.label);
        QCOMPARE(kinds.size(), pack.kinds.size());
        for (const auto flag : {&Kind::explosive, &Kind::hidden, &Kind::indestructible})
            QVERIFY(std::ranges::any_of(pack.kinds, flag));
        QVERIFY(
            std::ranges::any_of(pack.kinds, [](const Kind& kind) { return kind.regenerates > 0; }));
    }
};

RINGBRICK_SUITE(ShippedLevelsTest, QCoreApplication)
#include "shipped_levels_test.moc"
