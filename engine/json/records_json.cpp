#include "engine/json/records_json.h"

#include "engine/json/json_writer.h"
#include "engine/json/object_reader.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

constexpr std::string_view recordsFormatName = "ringbrick-records";
constexpr int recordsFormatVersion = 1;

std::int64_t readScore(ObjectReader& object)
{
    return static_cast<std::int64_t>(readNumber(object.require("score"), {Unit::Count, 0, 0x1p62}));
}

int readLevel(ObjectReader& object)
{
    return static_cast<int>(readNumber(object.require("level"), {Unit::Count, 1, limits::levels})) -
           1;
}

} // namespace

PackRecords readRecords(std::string_view bytes, Warnings& warnings)
{
    const JsonTree tree(bytes);
    ObjectReader object(tree.root(), warnings);
    object.readHeader(recordsFormatName, recordsFormatVersion);
    PackRecords records{object.text("path"), object.text("name")};
    const JsonValue cleared = readArray(object.require("cleared"), std::numeric_limits<int>::max());
    for (const JsonValue key : cleared)
        records.cleared.insert(readText(key));
    if (const auto value = object.find("unfinished")) {
        ObjectReader run(*value, warnings);
        records.unfinished = {
            readLevel(run),
            static_cast<int>(readNumber(run.require("lives"), {Unit::Count, 0, 999})),
            readScore(run)};
        records.unfinishedKey = run.text("key");
    }
    const JsonValue scores = readArray(object.require("scores"), PackRecords::mostScores);
    for (const JsonValue value : scores) {
        ObjectReader entry(value, warnings);
        records.add({entry.text("player"), readScore(entry), readLevel(entry), entry.text("date")});
    }
    return records;
}

std::string writeRecords(const PackRecords& records)
{
    JsonWriter json = JsonWriter::object()
                          .text("format", recordsFormatName)
                          .number("version", recordsFormatVersion);
    json.textIfAny("path", records.path).textIfAny("name", records.name);
    JsonWriter cleared = JsonWriter::list();
    for (const std::string& key : records.cleared)
        cleared.item(jsonString(key));
    json.member("cleared", cleared.oneLine());
    if (const auto& run = records.unfinished)
        json.member("unfinished", JsonWriter::object()
                                      .number("level", run->level + 1)
                                      .text("key", records.unfinishedKey)
                                      .number("lives", run->lives)
                                      .member("score", std::to_string(run->score))
                                      .oneLine());
    JsonWriter scores = JsonWriter::list();
    for (const HighScore& entry : records.scores)
        scores.item(JsonWriter::object()
                        .text("player", entry.player)
                        .member("score", std::to_string(entry.score))
                        .number("level", entry.level + 1)
                        .text("date", entry.date)
                        .oneLine());
    return json.member("scores", scores.takeLines()).takeLines() + '\n';
}

} // namespace ringbrick
