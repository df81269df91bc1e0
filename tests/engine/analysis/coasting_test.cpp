#include "engine/analysis/bot.h"
#include "tests/engine/game/seeded_games.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// Bricks of every behaviour and items of every effect, at a pace that leaves quiet ticks.
Pack calmPackWithEverything(Random& random)
{
    Pack pack = randomPackWithPlot(random);
    const bool isRound = random.below(2) == 0;
    Level level = isRound ? roundLevel() : rectLevel();
    level.dropChance = 0.6;
    level.dropWeights = pack.levels[0].dropWeights;
    level.dropWeights.erase("own win");
    level.rimSpeed = random.below(2) == 0 ? 1 : random.between(0.5, 2);
    level.groups["slider"] = {.motion = sliding({40, 0}, 3)};
    const Vec2 corner = level.arena.center() - Vec2{200, isRound ? 60.0 : 200.0};
    for (int index = 0; index < 32; ++index) {
        const auto [row, column] = std::div(index, 8);
        const Kind& kind = pack.kinds[random.below(static_cast<int>(pack.kinds.size()))];
        level.blocks.push_back(
            blockIn(row == 0 ? "slider" : "",
                    {corner.x + 50 * column, corner.y + 30 * row, 40, 20, kind.name}));
    }
    pack.levels = {std::move(level)};
    return pack;
}

} // namespace

class CoastingTest : public QObject {
    Q_OBJECT

    /// Adds the calls that it took, and the ticks that they played.
    void compare(const Pack& pack, std::uint64_t seed, double seconds)
    {
        const Skill& skill = skills[seed % skills.size()];
        Game quick(pack, pack.levels[0], {.seed = seed});
        Game slow = quick;
        Bot coasting(skill, seed);
        Bot ticking(skill, seed);
        while (quick.time() < seconds && !quick.isOver()) {
            coasting.playOn(quick, 1'000, true);
            ++m_calls;
            while (slow.ticks() < quick.ticks()) {
                Input input = ticking(slow);
                input.keepLives = true;
                slow.tick(input);
                QVERIFY2(slow.events().empty() || slow.ticks() == quick.ticks(),
                         qPrintable(QString("seed %1").arg(seed)));
            }
            QVERIFY2(quick.stateHash() == slow.stateHash() &&
                         quick.isPaddleAway() == slow.isPaddleAway(),
                     qPrintable(QString("seed %1, tick %2").arg(seed).arg(quick.ticks())));
        }
        m_ticks += quick.ticks();
    }

    std::int64_t m_calls = 0;
    std::int64_t m_ticks = 0;

private slots:
    void init() { m_calls = m_ticks = 0; }

    void aGameIsTheSameAndTakesFarFewerSteps()
    {
        const int levels = std::max(qEnvironmentVariableIntValue("RINGBRICK_LEVELS"), 60);
        for (int seed = 1; seed <= levels && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            compare(calmPackWithEverything(random), seed, 90);
        }
        QVERIFY2(m_calls * 3 < m_ticks, qPrintable(QString("%1 for %2").arg(m_calls).arg(m_ticks)));
    }

    void soItIsInWildLevels()
    {
        const int levels = std::max(qEnvironmentVariableIntValue("RINGBRICK_LEVELS") / 10, 30);
        for (int seed = 1; seed <= levels && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            compare(randomPackWithPlot(random), seed, 6);
        }
        QVERIFY(m_calls < m_ticks);
    }
};

RINGBRICK_SUITE(CoastingTest, NoApplication)
#include "coasting_test.moc"
