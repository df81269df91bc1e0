#include "tests/bench/bench.h"

#include "engine/analysis/bot.h"
#include "engine/analysis/problems.h"
#include "engine/analysis/simulation.h"
#include "engine/formats/pack_files.h"
#include "engine/json/json_writer.h"
#include "tests/support/levels.h"

#include <malloc.h>

namespace ringbrick::bench {
namespace {

/// The fastest counts, since other work on the machine can only slow a round.
constexpr int botRounds = 5;

/// What the heap has taken from the system, which is its high-water mark for small blocks.
double heapBytes()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.arena + heap.hblkhd);
}

Level plainWall()
{
    Level level = test::rectLevel();
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 14; ++column)
            level.blocks.push_back({50.0 + 50 * column, 60.0 + 20 * row, 50, 20, "red"});
    }
    return level;
}

bool measureGames(const Skill& skill, Output output)
{
    const Level level = plainWall();
    const std::vector<Kind> kinds = test::testKinds();
    std::array<BotReport, 2> reports;
    double alone = infinity;
    double time = infinity;
    for (int round = 0; round < botRounds; ++round) {
        alone = std::min(alone, secondsFor([&] {
                             reports[0] = simulate(level, kinds, {skill, 1, 1'000}, {1});
                         }));
        time = std::min(
            time, secondsFor([&] { reports[1] = simulate(level, kinds, {skill, 1, 1'000}, {2}); }));
    }
    JsonWriter json = JsonWriter::object()
                          .text("skill", skill.name)
                          .number("cleared", reports[1].count(Outcome::Cleared));
    json.number("secondsFor1000", rounded(time)).number("gamesPerSecond", std::round(1'000 / time));
    json.number("simulatedSecondsPerSecond", std::round(reports[1].simulatedSeconds() / time));
    print(json.number("twoThreadsOverOne", rounded(alone / time)), output);
    return reports[0] == reports[1];
}

/// On one thread, a game by a bot that passes over quiet ticks against the same one tick by tick.
bool measureCoasting(const Skill& skill, Output output)
{
    constexpr int gamesPerLevel = 20;
    constexpr std::int64_t mostTicks = std::int64_t{600} * ticksPerSecond;
    const Pack pack = starterPack();
    const auto playAll = [&](const auto& advance) {
        std::uint64_t hashes = 0;
        for (const Level& level : pack.levels) {
            for (std::uint64_t seed = 0; seed < gamesPerLevel; ++seed) {
                Game game(pack, level, {.seed = seed});
                Bot bot(skill, seed);
                while (!game.isOver() && game.ticks() < mostTicks)
                    advance(bot, game);
                hashes ^= game.stateHash();
            }
        }
        return hashes;
    };
    std::array<std::uint64_t, 2> hashes{};
    double ticking = infinity;
    double coasting = infinity;
    for (int round = 0; round < botRounds; ++round) {
        ticking = std::min(ticking, secondsFor([&] {
                               hashes[0] =
                                   playAll([](Bot& bot, Game& game) { game.tick(bot(game)); });
                           }));
        coasting = std::min(coasting, secondsFor([&] {
                                hashes[1] = playAll([](Bot& bot, Game& game) {
                                    bot.playOn(game, mostTicks - game.ticks(), false);
                                });
                            }));
    }
    print(JsonWriter::object()
              .text("skill", skill.name)
              .number("timesTickByTick", rounded(ticking / coasting)),
          output);
    return hashes[0] == hashes[1];
}

void measureMemory(Output output)
{
    JsonWriter json = JsonWriter::object();
    for (const int games : {1'000, 10'000}) {
        const BotReport report =
            simulate(plainWall(), test::testKinds(), {usualSkill, 1, games}, {2});
        json.number("heapBytesAfter" + std::to_string(report.games()), heapBytes());
    }
    print(json, output);
}

/// A field with steel and charges strewn in, which seals some bricks, under turning rings.
Level strewnField(int bricks)
{
    const int side = static_cast<int>(std::sqrt(bricks * 0.9));
    Level level = test::rectLevel();
    level.arena = {ArenaShape::Rect, 50.0 * side, 50.0 * side};
    level.chosen.ballRadius = 8;
    Random random(1);
    for (int index = 0; index < side * side; ++index) {
        const auto [row, column] = std::div(index, side);
        const int draw = random.below(100);
        level.blocks.push_back(
            {50.0 * column, 20.0 * row, 50, 20,
             std::array{"red", "charge", "steel"}[(draw >= 65 ? 1 : 0) + (draw >= 70 ? 1 : 0)]});
    }
    for (int index = 0; level.brickCount() < bricks; ++index) {
        const auto [ringRow, ringColumn] = std::div(index, side / 16);
        const Vec2 center{400.0 + 800.0 * ringColumn, 20.0 * side + 400 + 800.0 * ringRow};
        level.rings.push_back({300, 330, std::min(bricks - level.brickCount(), 200),
                               index % 2 == 0 ? "red" : "steel", center, 0, 10, 0.2});
    }
    return level;
}

void measureChecks(Output output)
{
    const std::array levels = {strewnField(1'000), strewnField(10'000), strewnField(100'000)};
    std::array<std::vector<double>, 3> times;
    for (int round = 0; round < 2 * botRounds + 1; ++round) {
        for (std::size_t size = 0; size < levels.size(); ++size)
            times[size].push_back(
                secondsFor([&] { findProblems(levels[size], test::testKinds()); }));
    }
    for (std::size_t size = 0; size < levels.size(); ++size) {
        JsonWriter json = JsonWriter::object()
                              .number("checkedBricks", levels[size].brickCount())
                              .number("seconds", rounded(std::ranges::min(times[size])));
        if (size > 0)
            json.number("timesATenth",
                        rounded(std::ranges::min(times[size]) / std::ranges::min(times[size - 1])));
        print(json, output);
    }
}

} // namespace

bool runBots(Output output)
{
    bool sound = true;
    for (const Skill& skill : skills)
        sound = measureGames(skill, output) && sound;
    for (const Skill& skill : skills)
        sound = measureCoasting(skill, output) && sound;
    measureMemory(output);
    measureChecks(output);
    return sound;
}

} // namespace ringbrick::bench
