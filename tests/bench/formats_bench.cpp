#include "tests/bench/bench.h"

#include "engine/formats/pack_files.h"
#include "engine/json/json_writer.h"
#include "tests/support/levels.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

namespace ringbrick::bench {

bool runFormats(Output output)
{
    constexpr int rounds = 7;
    const auto application = startQt<QCoreApplication>();
    const QTemporaryDir folder;
    Level level = test::rectLevel();
    level.arena = {ArenaShape::Rect, 5'000, 4'000};
    for (int index = 0; index < 10'000; ++index) {
        const auto [row, column] = std::div(index, 100);
        level.blocks.push_back({50.0 * column, 20.0 * row, 50, 20, index % 3 == 0 ? "tough" : "red",
                                0, index % 10 == 0 ? "wide" : ""});
    }
    Conversion conversion;
    const QString map = folder.filePath("map.tmx");
    exportPack(test::packOf(level), map, tmxFormat(), {}, conversion);

    // Whole programs, from start to exit.
    bool sound = true;
    const auto secondsOf = [&](const QString& program, const QStringList& words) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", folder.path());
        process.setProcessEnvironment(environment);
        return secondsFor([&] {
            process.start(program, words);
            sound = process.waitForFinished() && process.exitCode() == 0 && sound;
        });
    };
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(secondsOf(RINGBRICK_PROGRAM, {"export", map, folder.filePath("ours.tmj")}));
        theirs.push_back(
            secondsOf("tiled", {"--export-map", "json", map, folder.filePath("theirs.tmj")}));
    }
    if (!sound) {
        std::cerr << "formats needs Tiled and a built ringbrick\n";
        return false;
    }
    JsonWriter json = JsonWriter::object()
                          .number("tmxToTmjSeconds", median(ours))
                          .number("tiledSeconds", median(theirs))
                          .number("timesAsFast", median(theirs) / median(ours));
    const QFileInfoList sets =
        QDir("/usr/share/games/lbreakouthd/levels").entryInfoList(QDir::Files);
    json.number("lbreakoutSets", static_cast<double>(sets.size()))
        .number("secondsToReadThem", secondsFor([&] {
                    for (const QFileInfo& set : sets)
                        loadPack(set.filePath());
                }));
    std::cout << (output == Output::Table ? json.takeLines() : json.oneLine()) << '\n';
    return loadPack(folder.filePath("ours.tmj")).pack.levels ==
           loadPack(folder.filePath("theirs.tmj")).pack.levels;
}

} // namespace ringbrick::bench
