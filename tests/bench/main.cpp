#include "tests/bench/bench.h"

#include <array>
#include <iostream>
#include <string_view>

namespace {

using ringbrick::bench::Output;

struct Benchmark {
    std::string_view name;
    std::string_view summary;
    bool (*run)(Output);
    bool byDefault;
};

constexpr std::array benchmarks = {
    // First, since it reads the peak memory of the whole process.
    Benchmark{"editor", "editing small and large levels", ringbrick::bench::runEditor, true},
    Benchmark{"physics", "both solvers against Box2D", ringbrick::bench::runPhysics, true},
    Benchmark{"motion", "moving groups against Box2D, and bots among them (only when named)",
              ringbrick::bench::runMotion, false},
    Benchmark{"bots", "whole games by bots, and checking large levels", ringbrick::bench::runBots,
              true},
    Benchmark{"tuning", "how near tuned levels land (only when named)", ringbrick::bench::runTuning,
              false},
    Benchmark{"formats", "converting a map against Tiled (only when named; needs Tiled)",
              ringbrick::bench::runFormats, false},
    Benchmark{"limits", "refusing bad input, and converting the largest level (only when named)",
              ringbrick::bench::runLimits, false},
    Benchmark{"render", "frame rates against an empty frame (only when named; needs a display)",
              ringbrick::bench::runRender, false},
    Benchmark{"soak", "10 million contacts against a slow distance check (only when named)",
              ringbrick::bench::runSoak, false},
    Benchmark{"motion-soak", "the same among moving groups (only when named)",
              ringbrick::bench::runMotionSoak, false},
    Benchmark{"shape-soak", "both with round and polygon blocks (only when named)",
              ringbrick::bench::runShapeSoak, false},
    Benchmark{"plot-soak", "whole games with plots, behaviours and items (only when named)",
              ringbrick::bench::runPlotSoak, false},
    Benchmark{"web",
              "the page against the desktop, and its costs (only when named; needs a display)",
              ringbrick::bench::runWeb, false},
};

} // namespace

int main(int argc, char** argv)
{
    std::vector<std::string_view> names(argv + 1, argv + argc);
    const Output output = std::erase(names, "--json") > 0 ? Output::JsonLines : Output::Table;
    const auto isKnown = [](std::string_view name) {
        return std::ranges::count(benchmarks, name, &Benchmark::name) > 0;
    };
    if (!std::ranges::all_of(names, isKnown)) {
        std::cerr << "Usage: ringbrick-bench [NAME...] [--json]\n";
        for (const Benchmark& benchmark : benchmarks)
            std::cerr << "  " << benchmark.name << ": " << benchmark.summary << '\n';
        return 2;
    }
    bool sound = true;
    for (const Benchmark& benchmark : benchmarks) {
        if (names.empty() ? benchmark.byDefault : std::ranges::count(names, benchmark.name) > 0)
            sound = benchmark.run(output) && sound;
    }
    return sound ? 0 : 1;
}
