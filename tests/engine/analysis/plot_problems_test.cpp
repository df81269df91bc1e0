#include "engine/analysis/bot.h"
#include "engine/analysis/problems.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/plotted_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

constexpr Vec2 leftSpot{150, 150};
constexpr Vec2 middleSpot{400, 150};
constexpr Vec2 rightSpot{650, 150};

/// As "caged-key! cage for key, overlap", with a "!" for an error.
QString plotVerdict(const Pack& pack)
{
    QStringList all;
    for (const Problem& problem : findProblems(pack, pack.levels[0])) {
        std::string text =
            std::string(problem.flaw.code) + (problem.flaw.severity == Severity::Error ? "!" : "");
        for (const std::string& group : problem.groups)
            text += ' ' + group;
        text += problem.awaited.empty() ? "" : " for";
        for (const std::string& group : problem.awaited)
            text += ' ' + group;
        all.append(QString::fromStdString(text));
    }
    return all.join(", ");
}

QString plotVerdict(const Level& level)
{
    return plotVerdict(packWithBehaviours(level));
}

Level staged(Groups groups, std::vector<Block> blocks)
{
    Level level = rectLevel();
    level.groups = std::move(groups);
    level.blocks = std::move(blocks);
    return level;
}

/// A prize in a cage in the middle, and a key to its left.
Level prizeIn(const Group& cage, const std::string& kind = "steel")
{
    Level level = staged({{"cage", cage}, {"key", {}}, {"prize", {}}},
                         {brickAt(middleSpot, "prize"), brickAt(leftSpot, "key")});
    fenceIn(level, middleSpot, "cage", kind);
    return level;
}

/// Cages, keys, charges and portals in and between six rooms, linked at random.
Level randomRooms(Random& random)
{
    Level level = rectLevel();
    level.chosen.ballSpeed = 900;
    level.lives = 99;
    const auto anyGroup = [&] { return std::string(1, static_cast<char>('a' + random.below(5))); };
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        Group& group = level.groups[name];
        group.after = random.below(3) == 0 ? anyGroup() : "";
        group.until = random.below(3) == 0 ? anyGroup() : "";
    }
    level.groups["e"].parent = random.below(3) == 0 ? "a" : "";
    if (random.below(4) == 0)
        level.groups["d"].motion = sliding({40, 0}, 3);
    level.goal = random.below(2) == 0 ? anyGroup() : "";
    for (int room = 0; room < 6; ++room) {
        const Vec2 center{150.0 + 250 * (room % 3), room < 3 ? 100.0 : 320.0};
        if (random.below(2) == 0)
            fenceIn(level, center, anyGroup(), random.below(5) == 0 ? "jelly" : "steel");
        for (const double offset : {-25, 25, 90}) {
            const char* kind = std::array{"red",  "red",  "red", "bonus",
                                          "hole", "vine", "keg", "weed"}[random.below(8)];
            if (random.below(2) == 0)
                level.blocks.push_back(brickAt(center + Vec2{offset, 0}, anyGroup(), kind));
        }
    }
    return level;
}

} // namespace

class PlotProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aCageThatVanishesSealsNothing()
    {
        QCOMPARE(plotVerdict(prizeIn({})), "sealed!");
        QCOMPARE(plotVerdict(prizeIn({.until = "key"})), "");
        Level riding = prizeIn({.motion = sliding({50, 0}, 4)});
        riding.groups["prize"].motion = riding.groups["cage"].motion;
        QCOMPARE(plotVerdict(riding), "sealed!");
        riding.groups["cage"].until = "key";
        QCOMPARE(plotVerdict(riding), "");
    }

    void aKeyInItsOwnCageIsNamed()
    {
        const Pack pack = packWithBehaviours(prizeIn({.until = "prize"}));
        QCOMPARE(plotVerdict(pack), "caged-key! cage for prize");
        QCOMPARE(
            findProblems(pack, pack.levels[0]).at(0).message(),
            R"(A key is inside its own cage ("cage" waiting for "prize"): 1 brick at (400, 150))");

        Level crossed = prizeIn({.until = "key"});
        crossed.groups["other"].until = "prize";
        fenceIn(crossed, leftSpot, "other");
        QCOMPARE(plotVerdict(crossed), "sealed!, endless-wait! cage other for key prize");
    }

    void circlesAreToldFromWhatHangsOnThem()
    {
        const std::vector blocks = {brickAt(leftSpot, "a"), brickAt(middleSpot, "b"),
                                    brickAt(rightSpot, "c")};
        const auto of = [&](const Group& a, const Group& b, const Group& c) {
            return plotVerdict(staged({{"a", a}, {"b", b}, {"c", c}}, blocks));
        };
        QCOMPARE(of({}, {.after = "a"}, {.after = "b"}), "");
        QCOMPARE(of({.after = "a"}, {}, {}), "circular-wait! a for a");
        QCOMPARE(of({}, {.parent = "a", .after = "a"}, {}), "circular-wait! b for a");
        QCOMPARE(of({.after = "b"}, {.parent = "a"}, {}), "circular-wait! a for b");
        QCOMPARE(of({.after = "c"}, {.after = "a"}, {.after = "b"}),
                 "circular-wait! a b c for a b c");
        QCOMPARE(of({.after = "b"}, {.after = "a"}, {.after = "b"}),
                 "circular-wait! a b for a b, endless-wait! c for b");
        // One of the two is called off, and that frees the other.
        QCOMPARE(of({.after = "b", .until = "c"}, {.after = "a"}, {}), "");
    }

    void onlyWhatAWinNeedsIsAnError()
    {
        Level level = prizeIn({});
        level.goal = "prize";
        QCOMPARE(plotVerdict(level), "sealed-goal! prize");
        level.goal = "key";
        QCOMPARE(plotVerdict(level), "sealed-spare");
        level.groups["key"].after = "prize";
        QCOMPARE(plotVerdict(level), "sealed!, endless-wait! key for prize");

        level = prizeIn({});
        level.groups["prize"].until = "key";
        QCOMPARE(plotVerdict(level), "");
        level = prizeIn({});
        level.blocks[0].kind = "bonus";
        QCOMPARE(plotVerdict(level), "sealed-spare");
        level.blocks[0].x = -200;
        QCOMPARE(plotVerdict(level), "outside");
    }

    void wallsSealFromWhenTheyCome()
    {
        Level level = prizeIn({.after = "key"});
        QCOMPARE(plotVerdict(level), "dead-end");
        level.groups["prize"].after = "key";
        QCOMPARE(plotVerdict(level), "sealed!");
        // The cage closes round the ball that breaks the key, which may also just miss that.
        level.blocks[1] = brickAt(middleSpot + Vec2{0, 25}, "key");
        QCOMPARE(plotVerdict(level), "dead-end");

        Level swapped = prizeIn({.until = "key"});
        swapped.groups["next"].after = "key";
        fenceIn(swapped, middleSpot, "next");
        QCOMPARE(plotVerdict(swapped), "sealed!");
    }

    void theOrderThatWinsIsFound()
    {
        for (const auto& [trap, key] : {std::pair{"a", "b"}, {"b", "a"}}) {
            Level level = staged(
                {{trap, {}}, {key, {}}, {"cage", {.after = trap}}, {"prize", {.after = key}}},
                {brickAt(leftSpot, trap), brickAt(rightSpot, key), brickAt(middleSpot, "prize"),
                 brickAt({400, 400}, "prize", "steel")});
            fenceIn(level, middleSpot, "cage");
            QCOMPARE(plotVerdict(level), "dead-end");
            level.groups[key].after = trap;
            QCOMPARE(plotVerdict(level), "sealed!");
        }
    }

    void aNeededBrickThatCanBeShutInIsAWarning()
    {
        const Level trap = prizeIn({.after = "key"});
        const Pack pack = packWithBehaviours(trap);
        QCOMPARE(findProblems(pack, trap).at(0).bricks, std::vector{0});
        const auto verdictWith = [&](const auto& change) {
            Level level = trap;
            change(level);
            return plotVerdict(level);
        };
        QCOMPARE(verdictWith([](Level& level) { level.blocks[0].group = ""; }), "dead-end");
        QCOMPARE(verdictWith([](Level& level) { level.goal = "prize"; }), "dead-end");
        QCOMPARE(verdictWith([](Level& level) { level.groups["cage"].until = "prize"; }),
                 "dead-end");
        QCOMPARE(verdictWith([](Level& level) { level.groups["prize"].parent = "key"; }), "");
        QCOMPARE(verdictWith([](Level& level) { level.groups["prize"].until = "key"; }), "");
        QCOMPARE(verdictWith([](Level& level) { level.groups["key"].after = "prize"; }), "");
        QCOMPARE(verdictWith([](Level& level) { level.blocks[0].kind = "bonus"; }), "");
        QCOMPARE(verdictWith([](Level& level) {
                     level.groups["cage"].until = "second";
                     level.groups["second"].after = "key";
                     level.blocks.push_back(brickAt(rightSpot, "second"));
                 }),
                 "");
    }

    void emptyGroupsAndLonePortalsAreWarnings()
    {
        Level level = staged({{"a", {}}, {"b", {.after = "a"}}},
                             {brickAt(leftSpot, "a", "bonus"), brickAt(middleSpot, "b")});
        QCOMPARE(plotVerdict(level), "empty-trigger a");
        level.groups["b"] = {};
        level.goal = "a";
        QCOMPARE(plotVerdict(level), "empty-goal a");
        QCOMPARE(plotVerdict(staged({}, {brickAt(leftSpot, "", "bonus")})), "nothing-to-break");
        QCOMPARE(plotVerdict(staged({}, {brickAt(leftSpot, ""), brickAt(rightSpot, "", "hole")})),
                 "lone-portal");
    }

    void aGroupThatComesTooLateIsAWarning()
    {
        Level level = staged({{"a", {}}, {"b", {.after = "a"}}},
                             {brickAt(leftSpot, "a"), brickAt(middleSpot, "b")});
        level.goal = "a";
        QCOMPARE(plotVerdict(level), "never-played b");
        level.goal = "b";
        QCOMPARE(plotVerdict(level), "");
        level.goal = "";
        level.groups["b"].until = "a";
        QCOMPARE(plotVerdict(level), "never-played b");
    }

    void bricksThatNeverMeetDoNotOverlap()
    {
        Level level =
            staged({{"a", {}}, {"b", {.after = "a"}}, {"c", {.after = "b"}}},
                   {brickAt(leftSpot, "a"), brickAt(rightSpot, "b"), brickAt(leftSpot, "c")});
        QCOMPARE(plotVerdict(level), "");
        level.groups["c"].motion = sliding({30, 0}, 4);
        QCOMPARE(plotVerdict(level), "");
        level.groups["a"].after = "c";
        QCOMPARE(plotVerdict(level), "circular-wait! a b c for a b c");
        level.groups["a"].after = "";
        level.blocks.push_back(brickAt(middleSpot, "a"));
        for (const char* lasting : {"steel", "bonus", "weed"}) {
            level.blocks[0].kind = lasting;
            level.groups["a"].until = "";
            QCOMPARE(plotVerdict(level), "overlap");
            level.groups["a"].until = "b";
            QCOMPARE(plotVerdict(level), "");
        }

        Level rings = staged({{"a", {}}, {"b", {}}}, {});
        for (const auto& [group, inner, spin] : {std::tuple{"a", 40.0, 30.0}, {"b", 50.0, -30.0}})
            rings.rings.push_back({.inner = inner,
                                   .outer = inner + 20,
                                   .count = 6,
                                   .kind = "red",
                                   .spin = spin,
                                   .group = group});
        QCOMPARE(plotVerdict(rings), "overlap, pinch");
        rings.groups["b"].after = "a";
        QCOMPARE(plotVerdict(rings), "");
    }

    void portalsAndWideBlastsLeadIn()
    {
        Level level = prizeIn({});
        level.blocks.push_back(brickAt(middleSpot + Vec2{0, 30}, "", "hole"));
        level.blocks.push_back(brickAt(rightSpot, "", "hole"));
        QCOMPARE(plotVerdict(level), "");
        fenceIn(level, rightSpot, "");
        QCOMPARE(plotVerdict(level), "sealed!");

        level = prizeIn({});
        level.blocks.push_back(brickAt(middleSpot + Vec2{0, 90}, "", "charge"));
        QCOMPARE(plotVerdict(level), "sealed!");
        level.blocks.back().kind = "keg";
        QCOMPARE(plotVerdict(level), "");
        level.blocks.back().y += 20;
        QCOMPARE(plotVerdict(level), "sealed!");
    }

    void softWallsOpenToAnItemThatCanBeHad()
    {
        Pack pack = packWithBehaviours(prizeIn({}, "jelly"));
        Level& level = pack.levels[0];
        pack.items = {{"wand", {effectNamed("soften")}}, {"drill", {Item::Pierce}}};
        level.blocks[0].drop = "pierce";
        QCOMPARE(plotVerdict(pack), "sealed!");
        for (const char* drop : {"pierce", "random", "wand", "drill"}) {
            level.blocks[1].drop = drop;
            QCOMPARE(plotVerdict(pack), "");
        }
        level.blocks[1].drop = "";
        level.dropChance = 0.1;
        QCOMPARE(plotVerdict(pack), "");
        level.dropWeights = {{"wide", 1}, {"wand", 0}};
        QCOMPARE(plotVerdict(pack), "sealed!");
        level.dropWeights["random"] = 1;
        QCOMPARE(plotVerdict(pack), "");
        pack.items["pierce"] = {Item::Points};
        QCOMPARE(plotVerdict(pack), "sealed!");
    }

    void thousandsOfWavesAreFollowedToTheEnd()
    {
        Level level = prizeIn({});
        level.goal = "prize";
        std::string last = "key";
        for (int wave = 0; wave < 4'000; ++wave) {
            const std::string name = "wave " + std::to_string(wave);
            level.groups[name].after = std::exchange(last, name);
            level.blocks.push_back(brickAt({20.0 + 30 * (wave % 25), 300}, name));
        }
        level.groups["prize"].after = last;
        QCOMPARE(plotVerdict(level), "sealed-goal! prize");
        level.groups["cage"].until = last;
        QCOMPARE(plotVerdict(level), "");
    }

    void whatABotDoesIsNeverCalledImpossible()
    {
        int wins = 0;
        int claims = 0;
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Random random(seed);
            const Pack pack = packWithBehaviours(randomRooms(random));
            Game game(pack, pack.levels[0], {.seed = seed});
            for (Bot bot(skills.back(), seed); !game.isOver() && game.time() < 120;)
                game.tick(bot(game));
            wins += game.phase() == Phase::Won ? 1 : 0;
            for (const Problem& problem : findProblems(pack, pack.levels[0])) {
                const QByteArray what = QByteArray::number(seed) + ": " + problem.message().c_str();
                const bool isError = problem.flaw.severity == Severity::Error;
                claims += isError ? 1 : 0;
                // A wait that never ends is an error even where the win does not hang on it.
                QVERIFY2(!isError || !problem.awaited.empty() || game.phase() != Phase::Won, what);
                for (int group = 1; group < game.plot().groupCount(); ++group)
                    QVERIFY2(!game.plot().isCleared(group) ||
                                 std::ranges::count(problem.awaited, game.plot().nameOf(group)) ==
                                     0,
                             what);
            }
        }
        QVERIFY(wins > 50);
        QVERIFY(claims > 50);
    }
};

RINGBRICK_SUITE(PlotProblemsTest, NoApplication)
#include "plot_problems_test.moc"
