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
        for (const Pack& pack : {samplePack(), builtInPack("templates"), starterPack()}) {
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

    void theWonderPackIsFlawlessAndTheExpertWinsIt()
    {
        const Pack pack = builtInPack("wonder");
        for (const Level& level : pack.levels) {
            QVERIFY2(findProblems(pack, level).empty(), level.name.c_str());
            QVERIFY2(simulate(pack, level, {skills.back(), 1, 3}).clearRate() == 1,
                     level.name.c_str());
        }
    }

    void theWonderPackFallsEvenlyFromEasyToHard()
    {
        constexpr int games = 30;
        constexpr double errorsAllowed = 3.5;
        const Pack pack = builtInPack("wonder");
        const double last = static_cast<double>(pack.levels.size()) - 1;
        // So few games say little of one level, so each half of the pack is judged as well.
        std::array<double, 2> excess{};
        std::array<double, 2> variance{};
        for (int index = 0; const Level& level : pack.levels) {
            const double share = index++ / last;
            const double wanted = std::lerp(0.95, 0.4, share);
            const double noise = wanted * (1 - wanted) / games;
            const BotReport report = simulate(pack, level, {.games = games, .playsOn = false});
            QVERIFY2(std::abs(report.clearRate() - wanted) < errorsAllowed * std::sqrt(noise),
                     level.name.c_str());
            QVERIFY2(report.clearSeconds(0.5) < 240, level.name.c_str());
            QVERIFY2(report.count(Outcome::Stuck) == 0, level.name.c_str());
            excess[share < 0.5 ? 0 : 1] += report.clearRate() - wanted;
            variance[share < 0.5 ? 0 : 1] += noise;
        }
        for (const int half : {0, 1})
            QCOMPARE_LT(std::abs(excess[half]), errorsAllowed * std::sqrt(variance[half]));
    }

    void theWonderPackShowsWhatTheEditorMakes()
    {
        const Pack pack = builtInPack("wonder");
        std::set<std::optional<Theme>> themes;
        std::set<ArenaShape> arenas;
        std::set<BlockShape> shapes;
        std::set<MotionType> motions;
        std::set<CurveType> curves;
        int gates = 0;
        int waves = 0;
        int goals = 0;
        for (const Level& level : pack.levels) {
            themes.insert(level.face.theme);
            arenas.insert(level.arena.shape);
            goals += level.goal.empty() ? 0 : 1;
            for (const Block& block : level.blocks)
                shapes.insert(block.shape);
            for (const auto& [name, group] : level.groups) {
                if (group.motion)
                    motions.insert(group.motion->type);
                if (group.curve)
                    curves.insert(group.curve->type);
                gates += group.until.empty() ? 0 : 1;
                waves += group.after.empty() ? 0 : 1;
            }
        }
        QVERIFY(pack.levels.size() >= 20);
        QCOMPARE(themes.size(), 7U);
        QCOMPARE(arenas.size(), 2U);
        QCOMPARE(shapes.size(), 3U);
        QCOMPARE(motions.size(), 4U);
        QCOMPARE(curves.size(), 6U);
        QVERIFY(gates > 0 && waves > 0 && goals > 0 && !pack.items.empty());
        QVERIFY(withOnlyWhatItUses(pack) == pack);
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
