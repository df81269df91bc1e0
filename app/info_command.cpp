#include "app/command.h"

#include "engine/formats/file_io.h"
#include "engine/json/json_writer.h"

namespace ringbrick {
namespace {

std::string jsonLine(const QString& path, const Pack& pack)
{
    const KindIndex kinds(pack.kinds);
    JsonWriter levels = JsonWriter::list();
    for (const Level& level : pack.levels) {
        JsonWriter json =
            JsonWriter::object().text("name", level.name).number("bricks", level.brickCount());
        levels.item(json.number("indestructible", indestructibleCount(level, kinds)).oneLine());
    }
    return JsonWriter::object()
        .text("file", pathForScripts(path))
        .member("levels", levels.oneLine())
        .oneLine();
}

std::string textLine(const QString& path, const Pack& pack)
{
    const KindIndex kinds(pack.kinds);
    int bricks = 0;
    int indestructible = 0;
    for (const Level& level : pack.levels) {
        bricks += level.brickCount();
        indestructible += indestructibleCount(level, kinds);
    }
    return shownPath(path) + ": " + counted(std::ssize(pack.levels), "level") + ", " +
           counted(bricks, "brick") + ", " + std::to_string(indestructible) + " indestructible";
}

int runInfo(const QCommandLineParser& line)
{
    return forEachPack(line, [&](const QString& path, const Pack& pack) {
        printResult(line.isSet("json") ? jsonLine(path, pack) : textLine(path, pack));
        return Done;
    });
}

} // namespace

Command infoCommand()
{
    return {.name = "info",
            .arguments = "FILE...",
            .summary = "Count the levels and bricks of each file.",
            .fewestArguments = 1,
            .mostArguments = std::numeric_limits<int>::max(),
            .readsLevels = true,
            .options = {{"json", "Print a line of JSON per file, with every level."}},
            .run = runInfo};
}

} // namespace ringbrick
