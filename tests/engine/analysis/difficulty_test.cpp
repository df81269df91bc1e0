#include "engine/analysis/bot.h"
#include "engine/analysis/run_chance.h"
#include "engine/analysis/simulation.h"
#include "engine/game/pack_run.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/plotted_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// It costs the average bot a life or two, and some bricks give one back.
Level costlyRow(double speed = 620)
{
    Level level = rectLevel();
    for (int column = 0; column < 8; ++column)
        level.blocks.push_back({100.0 * column, 100, 100, 20, "red"});
    level.blocks[3].drop = "life";
    level.chosen.ballSpeed = speed;
    return level;
}

class ForgetfulKeeper : public RecordKeeper {
public:
    void change(const std::function<void(PackRecords&)>& /*edit*/) override {}
    HighScore blankScore() const override { return {}; }
};

bool clearsRun(const Pack& pack, Random& seeds)
{
    ForgetfulKeeper keeper;
    PackRun run(pack, keeper, {}, false);
    while (true) {
        const Pack single = run.level();
        Game game(single, single.levels[0], run.options(seeds.next()));
        Bot bot(usualSkill, seeds.next());
        while (!game.isOver())
            bot.playOn(game, 1'000, false);
        if (!run.carryOn(game))
            return game.phase() == Phase::Won;
    }
}

} // namespace

class DifficultyTest : public QObject {
    Q_OBJECT

private slots:
    void livesChangeTheClearRateAndNotTheDifficulty()
    {
        Level level = costlyRow();
        const BotReport usual = simulate(level, testKinds(), {});
        double lastRate = 0;
        for (const int lives : {1, 2, 5}) {
            level.lives = lives;
            const BotReport report = simulate(level, testKinds(), {});
            QCOMPARE(report.difficulty().value().value, usual.difficulty().value().value);
            QCOMPARE(report.difficulty().value().high, usual.difficulty().value().high);
            QCOMPARE(report.clearRate(), usual.clearRateWith(lives));
            QVERIFY(report.clearRate() > lastRate + 0.1);
            lastRate = report.clearRate();
        }
    }

    void aResultIsThatOfTheGameWithTheLevelsOwnLives()
    {
        Pack pack = packOf(costlyRow(760));
        pack.extraLifeEvery = 5 * pack.kinds[0].score;
        pack.levels[0].lives = 2;
        const Trial trial{usualSkill, 3, 60};
        int won = 0;
        double seconds = 0;
        for (int game = 0; game < trial.games; ++game) {
            const Game played = replayOf(pack, trial, game).run();
            won += played.phase() == Phase::Won ? 1 : 0;
            seconds += played.time();
        }
        const BotReport report = simulate(pack, pack.levels[0], trial);
        QVERIFY(won > 5 && won < 55);
        QCOMPARE(report.count(Outcome::Cleared), won);
        CHECK_NEAR(report.simulatedSeconds(), seconds, 1e-6);
    }

    void aHarderLevelHasMore()
    {
        const auto at = [](double speed) {
            return simulate(costlyRow(speed), testKinds(), {}).difficulty().value();
        };
        QVERIFY(at(400).high < at(620).low);
        QVERIFY(at(620).high < at(900).low);
    }

    void theRangeHoldsTheTrueValueNineteenTimesInTwenty()
    {
        const double truth =
            simulate(costlyRow(), testKinds(), {usualSkill, 0, 6'000}).difficulty().value().value;
        int held = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const Difficulty each =
                simulate(costlyRow(), testKinds(), {usualSkill, seed, 30}).difficulty().value();
            held += each.low <= truth && truth <= each.high ? 1 : 0;
        }
        QVERIFY2(held >= 180 && held <= 198, qPrintable(QString::number(held)));
    }

    void aLevelThatCostNothingStillHasARange()
    {
        const Difficulty none =
            simulate(quickWin("a"), testKinds(), {usualSkill, 1, 50}).difficulty().value();
        QCOMPARE(none.value, 0);
        QVERIFY(none.high > 0 && none.high < 0.1);
    }

    void ofALongLevelOnlyAShareOfTheGamesPlayOn()
    {
        const Level level = costlyRow(2'000);
        const std::vector<Kind> kinds = {{.name = "red", .hits = 250}};
        const BotReport report = simulate(level, kinds, {usualSkill, 1, 60});
        QCOMPARE(report.games(), 60);
        QCOMPARE(report.gamesPlayedOn(), 15);
        QCOMPARE(simulate(costlyRow(), testKinds(), {usualSkill, 1, 60}).gamesPlayedOn(), 60);
    }

    void aGameThatIsGivenUpCostsThreeLives()
    {
        BotReport report;
        for (const bool isWon : {true, true, false})
            report.add(BotGame{.endless = EndlessGame{.isWon = isWon}});
        QCOMPARE(report.difficulty().value().value, 1.5);
    }

    void aLevelThatIsNeverWonHasNone()
    {
        Level level = rectLevel();
        level.blocks = {brickAt({400, 200}, "")};
        fenceIn(level, {400, 200}, "");
        QVERIFY(!simulate(level, testKinds(), {usualSkill, 1, 5}).difficulty());
    }

    void theChanceOfARunIsThatOfRealRuns_data()
    {
        QTest::addColumn<int>("runLives");
        QTest::addColumn<int>("bricksPerLife");
        QTest::newRow("the first level's lives") << 0 << 0;
        QTest::newRow("the pack's") << 6 << 0;
        QTest::newRow("a life for the score") << 0 << 8;
    }

    void theChanceOfARunIsThatOfRealRuns()
    {
        QFETCH(const int, runLives);
        QFETCH(const int, bricksPerLife);
        Pack pack{{.runLives = runLives},
                  testKinds(),
                  {costlyRow(), costlyRow(760), costlyRow(700), costlyRow(800)}};
        pack.extraLifeEvery = bricksPerLife * pack.kinds[0].score;
        pack.levels[1].lives = 1;
        RunChance run(pack);
        for (std::uint64_t seed = 1; const Level& level : pack.levels)
            run.add(simulate(pack, level, {usualSkill, seed++, 1'000}));
        constexpr int runs = 1'000;
        Random seeds(9);
        int cleared = 0;
        for (int each = 0; each < runs; ++each)
            cleared += clearsRun(pack, seeds) ? 1 : 0;
        QVERIFY2(cleared > 100 && cleared < 900, qPrintable(QString::number(cleared)));
        CHECK_NEAR(run.chance(), 1.0 * cleared / runs, 0.06);
    }
};

RINGBRICK_SUITE(DifficultyTest, NoApplication)
#include "difficulty_test.moc"
