#include "app/command.h"

#include "engine/formats/pack_files.h"
#include "engine/player/gl_support.h"
#include "engine/player/player_window.h"

#include <QApplication>

namespace ringbrick {
namespace {

int run(const QCommandLineParser& line)
{
    const QStringList files = line.positionalArguments();
    Pack pack = files.isEmpty() ? starterPack() : openPack(files.at(0));
    const int level = chosenLevel(line, pack);
    if (const QString problem = openGlProblem(); !problem.isEmpty()) {
        printMessage("cannot play. " + problem.toStdString());
        return Refused;
    }
    PlayerWindow window(std::move(pack), level);
    window.show();
    return QApplication::exec();
}

} // namespace

Command playCommand()
{
    return {.name = "play",
            .arguments = "[FILE]",
            .summary = "Play a pack; the built-in one without FILE.",
            .mostArguments = 1,
            .needs = Needs::Display,
            .options = {{"level", "The level to start at, counted from 1.", "N"}},
            .run = run};
}

} // namespace ringbrick
