#include "engine/analysis/advice.h"
#include "engine/analysis/replay_review.h"
#include "tests/support/check.h"
#include "tests/support/faulty_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

using Topic = Advice::Topic;

constexpr Trial adviceTrial{.games = 100};

PlayTally tallyOf(const Pack& pack, const Trial& trial = adviceTrial, int threads = 0)
{
    TallyKeeper keeper;
    simulate(pack, pack.levels[0], trial,
             {.threads = threads, .lookOn = [&](const Game& game) { return keeper.lookOn(game); }});
    return keeper.tally();
}

std::vector<Advice> adviceFor(const Pack& pack, const Trial& trial = adviceTrial)
{
    return adviceOn(pack, pack.levels[0], trial.skill, tallyOf(pack, trial));
}

/// Brick 0, low at the far right, is blasted from the far left, where the paddle then is.
Pack packWithFarItem(const std::string& item)
{
    Level level = plainWall();
    level.blocks.insert(level.blocks.begin(), {{770, 470, 30, 20, "red", 0, item},
                                               {740, 440, 20, 70, "steel"},
                                               {740, 440, 60, 20, "steel"},
                                               {740, 500, 60, 10, "steel"},
                                               {0, 470, 60, 20, "mine"}});
    Pack pack = packOf(level);
    pack.kinds.push_back({.name = "mine", .explosive = true, .blastReach = 36});
    for (Block& block : pack.levels[0].blocks)
        block.kind = block.y < 200 && block.x < 650 ? "steel" : block.kind;
    pack.levels[0].blocks.push_back({750, 0, 50, 20, "tough"});
    return pack;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void plainLevelsGetNone()
    {
        Level wall = plainWall();
        wall.blocks[30].drop = "wide";
        wall.dropChance = 0.1;
        Level rings = roundLevel();
        rings.rings = {{60, 90, 12, "red"}, {100, 130, 18, "red"}};
        for (const Level& level : {wall, rings, quickWin("")}) {
            for (const Skill& skill : skills)
                QCOMPARE(adviceFor(packOf(level), {.skill = skill, .games = 100}).size(), 0U);
        }
    }

    void aBrickInAPocketTakesTheTime()
    {
        const Pack pack = packOf(wallWithPocket());
        const Advice advice = adviceFor(pack).at(0);
        QCOMPARE(advice.topic, Topic::LastBricks);
        QCOMPARE(advice.count, 1);
        QVERIFY(!advice.isTough);
        QCOMPARE(advice.bricks, std::vector{0});
        QVERIFY(advice.share > 1.0 / 3 && advice.share < 0.7);

        // The game to watch is down to one brick for a third of its time.
        std::int64_t lonelyTicks = 0;
        const Game end =
            replayOf(pack, adviceTrial, advice.example.game).run([&](const Game& game) {
                lonelyTicks += game.breakableLeft() == 1 ? 1 : 0;
            });
        QVERIFY(3 * lonelyTicks >= end.ticks());
        QCOMPARE(advice.example.tick, end.ticks() - lonelyTicks - std::int64_t{3} * ticksPerSecond);
    }

    void aToughLastBrickIsToldApart()
    {
        Level level = wallWithPocket();
        level.blocks[0].kind = "tough";
        QVERIFY(adviceFor(packOf(level)).at(0).isTough);
    }

    void whatTheAdviceSaysToTryHelps()
    {
        Pack pack = packOf(wallWithPocket());
        pack.kinds.push_back({.name = "spare", .optional = true});
        pack.levels[0].blocks[0].kind = "spare";
        QCOMPARE(adviceFor(pack).size(), 0U);
    }

    void aLastWaveMayTakeItsTime()
    {
        Level level = wallWithPocket();
        level.groups = {{"wall", {}}, {"boss", {.after = "wall"}}};
        for (Block& block : level.blocks)
            block.group = "wall";
        level.blocks[0].group = "boss";
        QCOMPARE(std::ranges::count(adviceFor(packOf(level)), Topic::LastBricks, &Advice::topic),
                 0);
    }

    void aLowWallLosesLivesAtOnePlace()
    {
        const Pack pack = packOf(wallWithDeflector());
        const std::vector<Advice> all = adviceFor(pack);
        QCOMPARE(all.size(), 1U);
        QCOMPARE(all[0].topic, Topic::LosingPlace);
        QCOMPARE(all[0].bricks, std::vector{0});
        QCOMPARE(all[0].lanes.size(), 1U);

        // The figure is what the games themselves show.
        const std::vector<Vec2>& lane = all[0].lanes[0];
        int there = 0;
        int lost = 0;
        for (int game = 0; game < adviceTrial.games; ++game) {
            for (const Vec2 loss : reviewOf(replayOf(pack, adviceTrial, game)).losses) {
                ++lost;
                there += loss.x >= lane.front().x && loss.x < lane.back().x ? 1 : 0;
            }
        }
        CHECK_NEAR(all[0].share, 1.0 * there / lost, 1e-9);
        QVERIFY(lane.back().x < 400);
    }

    void placesWrapRoundTheRimAndComeInPairs()
    {
        const Pack pack = packOf(roundLevel());
        PlayTally tally{.games = 100};
        for (const int part : {18, 19, 0, 1})
            tally.losses[{part, -1}].times = 30;
        std::vector<Advice> all = adviceOn(pack, pack.levels[0], usualSkill, tally);
        CHECK_NEAR(length(all.at(0).lanes.at(0)[12] - Vec2{-400, 0}), 0, 1e-6);
        QVERIFY(all[0].bricks.empty());
        tally.losses[{10, -1}].times = 110;
        all = adviceOn(pack, pack.levels[0], usualSkill, tally);
        QCOMPARE(all.at(0).lanes.size(), 2U);
        QCOMPARE(all[0].share, 1.0);
    }

    void aLowBumperLosesLivesAllOver()
    {
        Pack pack = packOf(plainWall());
        pack.kinds.push_back({.name = "bumper", .indestructible = true, .bumper = 2});
        std::vector<Block>& blocks = pack.levels[0].blocks;
        blocks.insert(blocks.begin(), roundIn({360, 300, 80, 80, "bumper"}));
        const Advice advice = adviceFor(pack).at(0);
        QCOMPARE(advice.topic, Topic::LosingBricks);
        QCOMPARE(advice.bricks, std::vector{0});
    }

    void anItemOutOfReachIsNeverCaught()
    {
        const auto onItems = [](const Pack& pack, const Skill& skill) {
            std::vector<Advice> all = adviceFor(pack, {.skill = skill, .games = 100});
            std::erase_if(all, [](const Advice& advice) { return advice.item.empty(); });
            return all;
        };
        const Advice advice = onItems(packWithFarItem("laser"), usualSkill).at(0);
        QCOMPARE(advice.topic, Topic::MissedItem);
        QCOMPARE(advice.item, std::string("laser"));
        QCOMPARE(advice.bricks, std::vector{0});
        QCOMPARE(onItems(packWithFarItem("narrow"), usualSkill).size(), 0U);
        QCOMPARE(onItems(packWithFarItem("laser"), skills[0]).size(), 0U);
    }

    void theLastBricksItemComesTooLate()
    {
        Level level = quickWin("");
        level.blocks[0].drop = "life";
        const Advice advice = adviceFor(packOf(level)).at(0);
        QCOMPARE(advice.topic, Topic::LateItem);
        QCOMPARE(advice.share, 0.0);
    }

    void eachCatchGoesToItsBrick()
    {
        Level rings = roundLevel();
        rings.rings = {{60, 90, 12, "red"}};
        rings.rings[0].spin = 30;
        rings.blocks = {{-25, -10, 50, 20, "charge", 0, "points"},
                        {150, 0, 50, 20, "red", 0, "points"}};
        Level wall = plainWall();
        for (Block& block : wall.blocks)
            block = {block.x, block.y, 50, 20, block.x == 300 ? "charge" : "red", 0, "points"};
        for (const Level& level : {wall, rings}) {
            constexpr Trial trial{.games = 10};
            int caught = 0;
            for (int game = 0; game < trial.games; ++game)
                replayOf(packOf(level), trial, game).run([&](const Game& now) {
                    caught += static_cast<int>(
                        std::ranges::count(now.events(), EventType::ItemCaught, &Event::type));
                });
            QVERIFY(caught > 0);
            for (const auto& [brick, drops] : tallyOf(packOf(level), trial).drops)
                caught -= drops.caught;
            QCOMPARE(caught, 0);
        }
    }

    void aNarrowGapMakesADullStart()
    {
        const Advice advice = adviceFor(packOf(wallBehindGap())).at(0);
        QCOMPARE(advice.topic, Topic::DullStretch);
        QVERIFY(advice.start < 5 && advice.seconds > 30);
        QVERIFY(std::ranges::is_permutation(advice.bricks, std::vector{0, 1}));
        QVERIFY(!advice.haunts.empty());
        for (const Advice::Haunt& haunt : advice.haunts)
            QVERIFY(haunt.center.y > 300);
    }

    void threadsChangeNothing()
    {
        Level level = wallBehindGap();
        level.blocks[20].drop = "multiball";
        constexpr Trial trial{.games = 30};
        const PlayTally alone = tallyOf(packOf(level), trial, 1);
        QCOMPARE(alone.games, 30);
        QVERIFY(alone == tallyOf(packOf(level), trial, 5));
    }

    void aReviewFindsAFalseReplay()
    {
        Level level = wallWithDeflector();
        level.chosen.paddleWidth = 10;
        Replay replay = replayOf(packOf(level), {}, 0);
        const ReplayReview review = reviewOf(replay);
        QVERIFY(review.isTrue && !review.isEndless);
        QCOMPARE(review.livesLost, 3);
        replay.result.phase = Phase::Won;
        QVERIFY(!reviewOf(replay).isTrue);
    }
};

RINGBRICK_SUITE(AdviceTest, NoApplication)
#include "advice_test.moc"
