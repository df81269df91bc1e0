#include "editor/document/pack_edits.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/playing.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// By a player who never misses the first ball, and aims at random.
double secondsToClear(const Level& level, const Pack& pack, std::uint64_t seed)
{
    Game game(level, pack.kinds, {.seed = seed});
    Random random(seed);
    double aim = 0;
    while (!game.isOver() && game.time() < 1'200) {
        game.tick(followBall(game, aim * game.paddle().widthShare()));
        if (countOf(game, EventType::Return) > 0)
            aim = random.between(-1, 1) * (level.arena.isRound() ? 9 : 40);
    }
    return game.phase() == Phase::Won ? game.time() : infinity;
}

} // namespace

class ShippedLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelCanBeCleared()
    {
        for (const Pack& pack : {samplePack(), levelTemplates(), starterPack()}) {
            for (const Level& level : pack.levels) {
                std::array<double, 5> times{};
                for (std::size_t seed = 0; seed < times.size(); ++seed)
                    times[seed] = secondsToClear(level, pack, seed);
                std::ranges::sort(times);
                QVERIFY2(times[2] < 600, level.name.c_str());
            }
        }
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
        QVERIFY(pack.levels.size() >= 24 && round >= 8 && mixed >= 6);
        for (const ItemInfo& info : itemTable)
            QVERIFY2(drops.contains(std::string(info.name)), info.label);
        QCOMPARE(kinds.size(), pack.kinds.size());
        for (const auto flag : {&Kind::explosive, &Kind::hidden, &Kind::indestructible})
            QVERIFY(std::ranges::any_of(pack.kinds, flag));
        QVERIFY(
            std::ranges::any_of(pack.kinds, [](const Kind& kind) { return kind.regenerates > 0; }));
    }
};

QTEST_GUILESS_MAIN(ShippedLevelsTest)
#include "shipped_levels_test.moc"
