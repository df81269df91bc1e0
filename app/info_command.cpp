#include "app/command.h"

#include "engine/formats/file_io.h"
#include "engine/json/json_writer.h"
#include "engine/level/fields.h"

namespace ringbrick {
namespace {

int countOf(const Level& level, BlockShape shape)
{
    return static_cast<int>(std::ranges::count(level.blocks, shape, &Block::shape));
}

std::string jsonLine(const QString& path, const Pack& pack)
{
    const KindIndex kinds(pack.kinds);
    JsonWriter levels = JsonWriter::list();
    for (const Level& level : pack.levels) {
        JsonWriter json =
            JsonWriter::object().text("name", level.name).number("bricks", level.brickCount());
        json.number("indestructible", indestructibleCount(level, kinds));
        for (const BlockShape shape : {BlockShape::Round, BlockShape::Polygon}) {
            if (const int count = countOf(level, shape); count > 0)
                json.number(keywordOf(shape, blockShapes()), count);
        }
        levels.item(json.oneLine());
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
    int round = 0;
    int polygons = 0;
    for (const Level& level : pack.levels) {
        bricks += level.brickCount();
        indestructible += indestructibleCount(level, kinds);
        round += countOf(level, BlockShape::Round);
        polygons += countOf(level, BlockShape::Polygon);
    }
    return shownPath(path) + ": " + counted(std::ssize(pack.levels), "level") + ", " +
           counted(bricks, "brick") + ", " + std::to_string(indestructible) + " indestructible" +
           (round > 0 ? ", " + std::to_string(round) + " round" : "") +
           (polygons > 0 ? ", " + counted(polygons, "polygon") : "");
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
