#include "tests/bench/bench.h"

#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/json/json_writer.h"
#include "tests/support/hostile_files.h"
#include "tests/support/levels.h"
#include "tests/support/program.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cmath>
#include <iostream>

namespace ringbrick::bench {
namespace {

struct Cost {
    double seconds = infinity;
    test::ProgramResult result;
};

/// The fastest of a few whole runs.
Cost costOf(const test::Program& program, const QString& arguments)
{
    Cost cost;
    for (int round = 0; round < 3; ++round)
        cost.seconds =
            std::min(cost.seconds, secondsFor([&] { cost.result = program.run(arguments); }));
    return cost;
}

Level ringsOf(int bricks)
{
    Level level = test::roundLevel();
    level.arena.radius = 5'000;
    for (int index = 0; index < bricks / 1'000; ++index)
        level.rings.push_back({1'000 + 30.0 * index, 1'020 + 30.0 * index, 1'000, "red"});
    return level;
}

} // namespace

bool runLimits(Output /*output*/)
{
    const auto application = startQt<QCoreApplication>();
    const QTemporaryDir folder;
    const test::Program program{
        .folder = folder.path(), .memoryCap = std::uint64_t{2} << 30, .measuresMemory = true};
    bool sound = true;
    test::writeHostileCompanions(folder.path());
    for (const test::HostileFile& file : test::hostileFiles()) {
        writeFile(folder.filePath("input"), file.content());
        const Cost cost = costOf(program, file.command + QString(" input"));
        sound = sound && cost.result.err.contains(file.refusal);
        std::cout << JsonWriter::object()
                         .text("refused", file.name)
                         .number("seconds", rounded(cost.seconds))
                         .number("megabytes", std::round(cost.result.peakMegabytes))
                         .oneLine()
                  << '\n';
    }

    for (const auto& [name, levelOf] : {std::pair{"blocks", &test::wallOf}, {"rings", &ringsOf}}) {
        savePack(test::packOf(levelOf(10'000)), folder.filePath("small.bricks"));
        savePack(test::packOf(levelOf(100'000)), folder.filePath("large.bricks"));
        for (const auto& [from, to] : {std::pair{"bricks", "bricks"},
                                       {"bricks", "json"},
                                       {"bricks", "png"},
                                       {"bricks", "svg"},
                                       {"bricks", "csv"},
                                       {"bricks", "tmx"},
                                       {"tmx", "tmj"},
                                       {"tmj", "tmx"},
                                       {"csv", "json"}}) {
            const QString arguments = QString("export --lossy %1.") + from + " %1." + to;
            const Cost small = costOf(program, arguments.arg("small"));
            const Cost large = costOf(program, arguments.arg("large"));
            sound = sound && small.result.exitCode == 0 && large.result.exitCode == 0;
            JsonWriter json =
                JsonWriter::object().text("level", name).text("from", from).text("to", to);
            json.number("seconds", rounded(large.seconds))
                .number("timesATenth", rounded(large.seconds / small.seconds));
            json.number("megabytes", std::round(large.result.peakMegabytes))
                .number("memoryTimesATenth",
                        rounded(large.result.peakMegabytes / small.result.peakMegabytes));
            std::cout << json.oneLine() << '\n';
        }
    }
    return sound;
}

} // namespace ringbrick::bench
