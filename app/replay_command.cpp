#include "app/command.h"

#include "engine/formats/file_io.h"
#include "engine/formats/replay_files.h"
#include "engine/json/replay_json.h"

namespace ringbrick {
namespace {

std::string described(const GameResult& result)
{
    return std::string(phaseName(result.phase)) + ", score " + std::to_string(result.score) +
           ", lives " + std::to_string(result.lives) + ", hash " + std::to_string(result.stateHash);
}

int runReplay(const QCommandLineParser& line)
{
    const QString path = line.positionalArguments().at(0);
    Warnings warnings;
    const Replay replay = loadReplay(path, warnings);
    printWarnings(path, warnings);
    const GameResult result = GameResult::of(replay.run());
    if (result == replay.result) {
        printResult(shownPath(path) + ": matches after " + std::to_string(replay.ticks()) +
                    " ticks: " + described(result));
        return Done;
    }
    printResult(shownPath(path) + ": does not match\n  recorded: " + described(replay.result) +
                "\n  replayed: " + described(result));
    return CheckFailed;
}

} // namespace

Command replayCommand()
{
    return {.name = "replay",
            .arguments = "FILE",
            .summary = "Run a recorded game again and check its result.",
            .fewestArguments = 1,
            .mostArguments = 1,
            .run = runReplay};
}

} // namespace ringbrick
