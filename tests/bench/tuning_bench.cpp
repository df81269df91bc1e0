#include "tests/bench/bench.h"

#include "engine/analysis/tuning.h"
#include "engine/formats/pack_files.h"

namespace ringbrick::bench {

/// Tunes each built-in level to a target that has nothing to do with its own rate, and measures it
/// again on another seed.
bool runTuning(Output output)
{
    constexpr std::array targets = {0.3, 0.9, 0.5, 0.95, 0.7, 0.2, 0.8, 0.4, 0.6};
    constexpr std::uint64_t otherSeed = 1'234;
    constexpr int games = 2'000;
    std::vector<double> misses;
    int mostGames = 0;
    double seconds = 0;
    for (const Pack& pack : {starterPack(), samplePack(), builtInPack("wonder")}) {
        for (const Level& level : pack.levels) {
            const double target = targets[misses.size() % targets.size()];
            Tuning tuning;
            seconds += secondsFor([&] { tuning = tune(pack, level, {target}); });
            const double rate =
                simulate(pack, tuning.level, {usualSkill, otherSeed, games, false}).clearRate();
            misses.push_back(std::abs(rate - target));
            mostGames = std::max(mostGames, tuning.gamesPlayed);
            JsonWriter json = JsonWriter::object().text("level", level.name);
            json.number("before", rounded(tuning.clearRateBefore)).number("target", target);
            print(json.number("measured", rate).flag("outOfReach", !tuning.isReached),
                  Output::JsonLines);
        }
    }
    const auto count = static_cast<double>(misses.size());
    const auto near =
        std::ranges::count_if(misses, [](double miss) { return miss <= tuningTolerance; });
    JsonWriter json = JsonWriter::object().number("levels", count);
    json.number("within5Points", static_cast<double>(near))
        .number("medianMissInPoints", rounded(100 * median(misses)))
        .number("worstMissInPoints", rounded(100 * std::ranges::max(misses)));
    print(json.number("mostGames", mostGames).number("secondsPerLevel", rounded(seconds / count)),
          output);
    return mostGames <= mostTuningGames && static_cast<double>(near) >= 0.9 * count;
}

} // namespace ringbrick::bench
