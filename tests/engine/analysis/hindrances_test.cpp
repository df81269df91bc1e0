#include "engine/analysis/bot.h"
#include "engine/analysis/problems.h"
#include "engine/analysis/win_search.h"
#include "engine/json/pack_json.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/hindered_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Pack alsoWith(Pack pack, const std::vector<Block>& blocks)
{
    std::ranges::copy(blocks, std::back_inserter(pack.levels[0].blocks));
    return pack;
}

Block carrying(Block block, const std::string& drop)
{
    block.drop = drop;
    return block;
}

/// As "heals-too-fast 0 1, sealed 3".
QString errorsIn(const Pack& pack)
{
    QStringList all;
    for (const Problem& problem : findProblems(pack, pack.levels[0])) {
        QString text = QString::fromStdString(std::string(problem.flaw.code));
        for (const int brick : problem.bricks)
            text += ' ' + QString::number(brick);
        if (problem.flaw.severity == Severity::Error)
            all.append(text);
    }
    return all.join(", ");
}

WinSearch winOf(const Pack& pack)
{
    WinSearch search;
    findWins(pack, {&search, 1});
    return search;
}

/// With endless lives. `mayMiss` is whether it counts once a ball has been behind the paddle.
bool expertWins(const Pack& pack, std::uint64_t seed, bool mayMiss)
{
    Game game(pack, pack.levels[0], {.seed = seed});
    Bot bot(skills.back(), seed);
    while (!game.isOver() && game.time() < 150) {
        Input input = bot(game);
        input.keepLives = true;
        game.tick(input);
        for (const Event& event : game.events()) {
            if (!mayMiss && event.type == EventType::Break &&
                !game.paddle().isInFront(event.position))
                return false;
        }
    }
    return game.phase() == Phase::Won;
}

} // namespace

class HindrancesTest : public QObject {
    Q_OBJECT

private slots:
    void eachCauseNamesItsBrickAndItsFigures()
    {
        Warnings warnings;
        const Pack pack = readPack(contentOf(sourcePath("tests/data/unwinnable.bricks")), warnings);
        const QStringList messages = {
            QString("Heals faster than it is hit: 1 brick at (400, 210). It heals in 0.2 s, and "
                    "the ball needs at least 0.74 s to come back"),
            QString("Never broken at the same time: 2 bricks, the first at (75, 210). One is back "
                    "within 0.05 s, and the ball needs at least 1.15 s to get to the other"),
            QString("Too far for so slow a ball: 1 brick at (400, 50). The ball is called back "
                    "after 30 s, and needs at least 49 s to arrive"),
            QString("Behind a gate that passes too quickly: 1 brick at (0, 0). The gate passes in "
                    "0.01 s, and the ball needs at least 0.32 s to get through"),
            QString("Behind the paddle: 1 brick at (25, 598). Only a ball that the paddle has "
                    "missed can touch it")};
        for (int level = 0; level < messages.size(); ++level) {
            const std::vector<Problem> problems = findProblems(pack, pack.levels[level]);
            QCOMPARE(problems.size(), 1);
            QCOMPARE(problems[0].flaw.severity, Severity::Error);
            QCOMPARE(QString::fromStdString(problems[0].message()), messages[level]);
        }
    }

    void aHealerNeedsAQuickSecondHit()
    {
        QCOMPARE(errorsIn(loneHealer()), "heals-too-fast 0");
        QCOMPARE(errorsIn(hinderedPack(roundLevel(), {roundIn({-20, -20, 40, 40, "heals"})})),
                 "heals-too-fast 0");
        QCOMPARE(errorsIn(alsoWith(loneHealer(), {{100, 200, 50, 20, "red"}})), "heals-too-fast 0");
        QCOMPARE(errorsIn(alsoWith(loneHealer(), {{350, 150, 100, 20, "steel"}})), "");
        QCOMPARE(errorsIn(hinderedPack(rectLevel(), {{375, 40, 50, 20, "heals"}})), "");
        QCOMPARE(errorsIn(alsoWith(loneHealer(), {{20, 400, 50, 20, "bumper"}})), "");

        Pack pack = loneHealer();
        Kind& kind = kindNamed(pack, "heals");
        kind.regenerates = 0.8;
        QCOMPARE(errorsIn(pack), "");
        kind = {.name = "heals", .regenerates = 0.2};
        QCOMPARE(errorsIn(pack), "");
        kind.healsTo = 3;
        QCOMPARE(errorsIn(pack), "heals-too-fast 0");
    }

    void healersInARowOrARingShieldEachOther()
    {
        Pack pack =
            hinderedPack(rectLevel(), {{0, 200, 398, 20, "heals"}, {402, 200, 398, 20, "heals"}});
        QCOMPARE(errorsIn(pack), "heals-too-fast 0 1");
        pack.levels[0].blocks[0].w = 380;
        QCOMPARE(errorsIn(pack), "");
        Ring ring{.inner = 80, .outer = 100, .count = 3, .kind = "heals", .spin = 20};
        QCOMPARE(errorsIn(hinderedPack(roundLevel(), {}, {ring})), "heals-too-fast 0 1 2");
        ring.setBrick(1, std::nullopt);
        QCOMPARE(errorsIn(hinderedPack(roundLevel(), {}, {ring})), "");
    }

    void aRingOfOneBrickCanBeHitTwiceInItsSeam()
    {
        Ring ring{.inner = 60, .outer = 90, .count = 1, .kind = "heals"};
        QCOMPARE(errorsIn(hinderedPack(roundLevel(), {}, {ring})), "heals-too-fast 0");
        ring.gap = 4.5;
        QCOMPARE(errorsIn(hinderedPack(roundLevel(), {}, {ring})), "");
    }

    void onlyItemsThatCanBeHadCount()
    {
        for (const char* drop : {"multiball", "laser", "pierce", "bomb", "random"}) {
            QCOMPARE(errorsIn(alsoWith(loneHealer(), {carrying({100, 400, 50, 20, "red"}, drop)})),
                     "");
            Pack own = loneHealer();
            own.levels[0].blocks[0].drop = drop;
            QCOMPARE(errorsIn(own), "heals-too-fast 0");
        }
        Pack pack = alsoWith(loneHealer(), {{100, 400, 50, 20, "red"}});
        pack.levels[0].dropChance = 0.1;
        QCOMPARE(errorsIn(pack), "");
        pack.levels[0].dropWeights = {{"wide", 1}, {"shield", 1}, {"laser", 0}};
        QCOMPARE(errorsIn(pack), "heals-too-fast 0");
        pack.items["wide"].effect = effectNamed("win");
        QCOMPARE(errorsIn(pack), "");
    }

    void aBlastBreaksWhatTheBallCannot()
    {
        for (Pack pack : {loneHealer(), rivalPair(), whirlingGate(3'000)}) {
            pack.levels[0].blocks.push_back({200, 250, 20, 20, "charge"});
            QVERIFY(!errorsIn(pack).isEmpty());
            kindNamed(pack, "charge").blastReach = 30;
            QCOMPARE(errorsIn(pack), "");
        }
    }

    void rivalsMustBeNeededTogether()
    {
        Pack pack = rivalPair();
        QCOMPARE(errorsIn(pack), "grows-back 0 1");
        QCOMPARE(
            errorsIn(alsoWith(pack, {{120, 200, 20, 20, "portal"}, {660, 200, 20, 20, "portal"}})),
            "");
        kindNamed(pack, "returns").regenerates = 1.2;
        QCOMPARE(errorsIn(pack), "");
        kindNamed(pack, "returns") = {.name = "returns", .regenerates = 0.05, .staysBroken = true};
        QCOMPARE(errorsIn(pack), "");

        pack = rivalPair();
        Level& level = pack.levels[0];
        level.groups["left"] = {};
        level.goal = level.blocks[0].group = "left";
        QCOMPARE(errorsIn(pack), "");
        level.groups["right"].parent = "left";
        level.blocks[1].group = "right";
        QCOMPARE(errorsIn(pack), "grows-back 0 1");

        Ring ring{.inner = 180, .outer = 200, .count = 12, .kind = "returns", .spin = 30};
        QVERIFY(errorsIn(hinderedPack(roundLevel(), {}, {ring})).startsWith("grows-back"));
    }

    void aSlowBallGoesOnFromEachBrickThatItDamages()
    {
        QCOMPARE(errorsIn(slowBall(16)), "ball-too-slow 0");
        QVERIFY(!expertWins(slowBall(16), 1, true));
        QCOMPARE(errorsIn(slowBall(16.5)), "");
        QCOMPARE(errorsIn(alsoWith(slowBall(10), {{100, 280, 50, 20, "red"}})), "");
        QCOMPARE(errorsIn(alsoWith(slowBall(10), {{100, 280, 50, 20, "steel"}})),
                 "ball-too-slow 0");
        QCOMPARE(errorsIn(alsoWith(slowBall(10), {carrying({100, 500, 50, 20, "red"}, "laser")})),
                 "");
        Pack round = hinderedPack(roundLevel(), {{-20, -10, 40, 20, "red"}});
        round.levels[0].chosen.ballSpeed = 10;
        QCOMPARE(errorsIn(round), "ball-too-slow 0");
    }

    void theCheckKnowsWhenABallIsCalledBack()
    {
        const Pack pack = slowBall(10);
        Game game(pack, pack.levels[0]);
        game.tick({.launch = true});
        while (game.phase() == Phase::Playing)
            game.tick({});
        CHECK_NEAR(game.time(), findProblems(pack, pack.levels[0]).at(0).figures.at(0), 0.02);
    }

    void aGateIsJudgedHoweverItIsTurned()
    {
        QCOMPARE(errorsIn(whirlingGate(-900)), "gate-too-fast 0");
        QCOMPARE(errorsIn(whirlingGate(3'000, rectLevel())), "gate-too-fast 0");
        QCOMPARE(errorsIn(whirlingGate(40)), "");
        QCOMPARE(errorsIn(alsoWith(whirlingGate(3'000),
                                   {{-10, 20, 20, 10, "portal"}, {-10, 300, 20, 10, "portal"}})),
                 "");
        QCOMPARE(errorsIn(alsoWith(whirlingGate(3'000), {{-10, 205, 20, 10, "steel"}})), "");

        Pack pack = whirlingGate(0);
        Level& level = pack.levels[0];
        level.groups["wheel"].motion = spinning({}, 3'000);
        level.rings[0].group = "wheel";
        QCOMPARE(errorsIn(pack), "gate-too-fast 0");
        level.rings[0].spin = -2'980;
        QCOMPARE(errorsIn(pack), "");
        level.rings[0].spin = 3'000;
        level.groups["wheel"].motion = sliding({80, 0}, 4);
        level.blocks[0].group = "wheel";
        QCOMPARE(errorsIn(pack), "gate-too-fast 0");

        pack = alsoWith(whirlingGate(3'000), {blockIn("key", {-10, 300, 20, 10, "red"})});
        pack.levels[0].groups = {{"key", {}}, {"wheel", {.until = "key"}}};
        pack.levels[0].rings[0].group = "wheel";
        QCOMPARE(errorsIn(pack), "");
    }

    void aBrickBehindThePaddleMustNotBeNeeded()
    {
        const Block above{375, 100, 50, 20, "red"};
        QCOMPARE(errorsIn(hinderedPack(rectLevel(), {above, {300, 580, 50, 15, "red"}})),
                 "behind-paddle 1");
        QCOMPARE(errorsIn(hinderedPack(roundLevel(), {{-20, 402, 40, 8, "red"}})),
                 "behind-paddle 0");
        QCOMPARE(errorsIn(hinderedPack(rectLevel(), {above, {300, 580, 50, 15, "spare"}})), "");
        QCOMPARE(errorsIn(hinderedPack(rectLevel(), {above, {300, 580, 50, 15, "steel"}})), "");

        Pack pack = hinderedPack(
            rectLevel(), {blockIn("top", above), blockIn("net", {300, 580, 50, 15, "red"})});
        pack.levels[0].groups = {{"top", {}}, {"net", {.until = "top"}}};
        QCOMPARE(errorsIn(pack), "");
    }

    void aKeyCountsOnlyIfTheGoalNeedsIt()
    {
        Pack pack = hinderedPack(roundLevel(),
                                 {blockIn("key", {-20, 200, 40, 20, "heals"}),
                                  blockIn("core", {-10, -10, 20, 20, "red"})},
                                 {{.inner = 40, .outer = 50, .kind = "steel", .group = "cage"}});
        Level& level = pack.levels[0];
        level.groups = {{"key", {}}, {"core", {}}, {"cage", {.until = "key"}}};
        level.goal = "core";
        QCOMPARE(errorsIn(pack), "heals-too-fast 0");
        level.rings[0].gap = 90;
        QCOMPARE(errorsIn(pack), "");
    }

    void theLargestLevelIsCheckedInFull()
    {
        Pack pack = hinderedPack(rectLevel(), {});
        for (int row = 0; row < 250; ++row) {
            for (int column = 0; column < 400; ++column)
                pack.levels[0].blocks.push_back({2.0 * column, 100.0 + row, 2, 1, "heals"});
        }
        const std::vector<Problem> problems = findProblems(pack, pack.levels[0]);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].bricks.size(), 100'000);
    }

    void theExpertNeverWinsWhereOneIsFound()
    {
        const int levels = std::max(qEnvironmentVariableIntValue("RINGBRICK_LEVELS"), 60);
        constexpr std::array codes = {"heals-too-fast", "grows-back", "ball-too-slow",
                                      "gate-too-fast", "behind-paddle"};
        for (int cause = 0; cause < std::ssize(codes); ++cause) {
            int found = 0;
            for (int seed = 1; seed <= levels; ++seed) {
                Random random(static_cast<std::uint64_t>(seed) * codes.size() + cause);
                const Pack pack = borderlinePack(random, cause);
                const QString errors = errorsIn(pack);
                if (!errors.contains(codes[cause]))
                    continue;
                ++found;
                QVERIFY2(!expertWins(pack, seed, !errors.contains("behind-paddle")),
                         qPrintable(errors + QString(", seed %1").arg(seed)));
            }
            QVERIFY2(found > levels / 10 && found < levels * 9 / 10,
                     qPrintable(QString("%1: %2").arg(codes[cause]).arg(found)));
        }
    }

    void aWinIsFoundAndPlaysAgain()
    {
        const Pack pack = whirlingGate(20);
        const WinSearch search = winOf(pack);
        QVERIFY(search.isOver() && search.win());
        const Replay replay = replayOf(pack, search.win().value_or(Trial()), 0);
        QCOMPARE(replay.run().phase(), Phase::Won);
        QCOMPARE(winOf(pack).games(), search.games());
    }

    void aWinByMissingTheBallDoesNotCount()
    {
        Pack pack = hinderedPack(rectLevel(), {{0, 40, 800, 20, "red"}, {0, 590, 800, 10, "red"}});
        pack.levels[0].chosen.paddleWidth = 10;
        const WinSearch search = winOf(pack);
        QVERIFY(!search.win() && search.wasWonByMiss());
        pack.levels[0].blocks[1].kind = "spare";
        QVERIFY(winOf(pack).win());
    }

    void theSearchForAWinEndsOrIsStopped()
    {
        Pack pack = slowBall(10);
        pack.levels.push_back(quickWin("Quick"));
        std::vector<WinSearch> searches(2);
        findWins(pack, searches);
        QVERIFY(searches[0].isOver() && !searches[0].win());
        QCOMPARE(searches[0].games(), WinSearch::mostGames);
        QVERIFY(searches[1].win());
        QCOMPARE(searches[1].games(), 1);

        StopSource stop;
        stop.request_stop();
        WinSearch stopped;
        stopped.playNext(pack, pack.levels[1], stop.get_token());
        QVERIFY(!stopped.isOver() && stopped.games() == 0);
    }
};

RINGBRICK_SUITE(HindrancesTest, NoApplication)
#include "hindrances_test.moc"
