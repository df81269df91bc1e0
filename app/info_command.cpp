#include "app/command.h"

#include "engine/formats/file_io.h"
#include "engine/json/json_writer.h"
#include "engine/level/brick_order.h"
#include "engine/level/fields.h"
#include "engine/level/plot.h"

namespace ringbrick {
namespace {

int countOf(const Level& level, BlockShape shape)
{
    return static_cast<int>(std::ranges::count(level.blocks, shape, &Block::shape));
}

void addCount(JsonWriter& json, std::string_view key, std::ptrdiff_t count)
{
    if (count > 0)
        json.number(key, static_cast<double>(count));
}

void addPlot(JsonWriter& json, const Level& level, const KindIndex& kinds)
{
    const Plot plot(level, kinds);
    int awaited = 0;
    int optional = 0;
    forEachBrick(level, [&](const LevelBrick& brick) {
        const Kind& kind = kinds.at(brick.kind);
        awaited += plot.statusOf(plot.groupOf(brick.number)) == Plot::Status::Waiting ? 1 : 0;
        optional += kind.optional && !kind.isWall() ? 1 : 0;
    });
    addCount(json, "awaited", awaited);
    addCount(json, "optional", optional);
    json.textIfAny("goal", level.goal);
}

std::string clauseIfAny(std::ptrdiff_t count, const std::string& noun)
{
    return count > 0 ? ", " + counted(count, noun) : "";
}

std::string jsonLine(const QString& path, const Pack& pack)
{
    const KindIndex kinds(pack.kinds);
    JsonWriter levels = JsonWriter::list();
    for (const Level& level : pack.levels) {
        JsonWriter json =
            JsonWriter::object().text("name", level.name).number("bricks", level.brickCount());
        json.number("indestructible", indestructibleCount(level, kinds));
        for (const BlockShape shape : {BlockShape::Round, BlockShape::Polygon})
            addCount(json, keywordOf(shape, blockShapes()), countOf(level, shape));
        addPlot(json, level, kinds);
        if (const std::optional<Theme> theme = level.face.over(pack.face).theme)
            json.text("theme", keywordOf(*theme, themes()));
        levels.item(json.oneLine());
    }
    JsonWriter json = JsonWriter::object().text("file", pathForScripts(path));
    json.member("levels", levels.oneLine());
    addCount(json, "items", std::ssize(pack.items));
    addCount(json, "pictures", std::ssize(pack.pictures));
    return json.oneLine();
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
           clauseIfAny(polygons, "polygon") +
           clauseIfAny(std::ranges::count_if(pack.levels, hasPlot), "plot") +
           clauseIfAny(std::ssize(pack.items), "own item") +
           clauseIfAny(std::ssize(pack.pictures), "picture");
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
