#include "engine/json/replay_json.h"

#include "engine/json/json_writer.h"
#include "engine/json/object_reader.h"
#include "engine/json/pack_json.h"

#include <charconv>

namespace ringbrick {
namespace {

constexpr std::string_view replayFormatName = "ringbrick-replay";
constexpr int replayFormatVersion = 1;
/// Past this, many programs that read JSON lose digits.
constexpr double largestExactWhole = 0x1p53 - 1;

constexpr std::array<Keyword<Phase>, 4> phases = {{
    {Phase::Serving, "serving"},
    {Phase::Playing, "playing"},
    {Phase::Won, "won"},
    {Phase::Lost, "lost"},
}};

/// 64 bits stand as decimal digits in a string.
std::uint64_t readBits(JsonValue value)
{
    if (value.type() == JsonType::Number && value.number() <= largestExactWhole)
        return static_cast<std::uint64_t>(readNumber(value, {Unit::Count, 0, largestExactWhole}));
    const std::string digits(trimmed(value.text()));
    std::uint64_t bits = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), bits);
    if (result.ec != std::errc() || result.ptr != digits.data() + digits.size())
        value.fail(Message::tr("expected a whole number of up to 64 bits, in quotes"));
    return bits;
}

GameResult readResult(JsonValue value, Warnings& warnings)
{
    ObjectReader object(value, warnings);
    const GameResult result{
        readKeyword<Phase>(object.require("phase"), phases),
        static_cast<std::int64_t>(
            readNumber(object.require("score"), {Unit::Count, 0, largestExactWhole})),
        static_cast<int>(readNumber(object.require("lives"), {Unit::Count, 0, 1e9})),
        readBits(object.require("hash"))};
    object.warnOfUnknownKeys();
    return result;
}

InputRun readRun(JsonValue value, Warnings& warnings)
{
    ObjectReader object(value, warnings);
    InputRun run;
    run.ticks =
        static_cast<int>(readNumber(object.require("ticks"), {Unit::Count, 1, mostReplayTicks}));
    if (const auto target = object.find("target"))
        run.input.target = readNumber(*target, {Unit::Length, -infinity, infinity});
    if (const auto steer = object.find("steer"))
        run.input.steer = static_cast<int>(readNumber(*steer, {Unit::Count, -1, 1}));
    if (const auto launch = object.find("launch"))
        run.input.launch = readBoolean(*launch);
    if (const auto keepLives = object.find("keepLives"))
        run.input.keepLives = readBoolean(*keepLives);
    object.warnOfUnknownKeys();
    return run;
}

std::string runJson(const InputRun& run)
{
    JsonWriter json = JsonWriter::object().number("ticks", run.ticks);
    // The game ignores a target that is not finite, and JSON cannot hold one.
    if (run.input.target && std::isfinite(*run.input.target))
        json.number("target", *run.input.target);
    if (run.input.steer != 0)
        json.number("steer", run.input.steer);
    return json.flag("launch", run.input.launch).flag("keepLives", run.input.keepLives).oneLine();
}

} // namespace

std::string_view phaseName(Phase phase)
{
    return keywordOf<Phase>(phase, phases);
}

Replay readReplay(std::string_view bytes, Warnings& warnings)
{
    const JsonTree tree(bytes);
    ObjectReader object(tree.root(), warnings);
    object.readHeader(replayFormatName, replayFormatVersion);
    Replay replay;
    replay.rules = static_cast<int>(readNumber(object.require("rules"), {Unit::Count, 1, 1e9}));
    if (replay.rules != rulesVersion)
        warnings.push_back(Message::tr("recorded under other rules (version %1; these are version "
                                       "%2), so it may not play the same")
                               .arg(replay.rules, rulesVersion));
    replay.options.seed = readBits(object.require("seed"));
    if (const auto endless = object.find("endless"))
        replay.options.endless = readBoolean(*endless);
    if (const auto score = object.find("earlierScore"))
        replay.options.earlierScore =
            static_cast<std::int64_t>(readNumber(*score, {Unit::Count, 0, largestExactWhole}));
    replay.result = readResult(object.require("result"), warnings);

    const JsonValue pack = object.require("pack");
    replay.pack = readPack(pack, warnings);
    if (replay.pack.levels.size() != 1)
        pack.fail(Message::tr("a replay holds exactly one level"));
    const JsonValue inputs = readArray(object.require("inputs"), mostReplayTicks);
    for (const JsonValue run : inputs)
        replay.inputs.push_back(readRun(run, warnings));
    if (replay.ticks() > mostReplayTicks)
        inputs.fail(
            Message::tr("the replay is longer than the limit of %1 ticks").arg(mostReplayTicks));
    object.warnOfUnknownKeys();
    return replay;
}

std::string writeReplay(const Replay& replay)
{
    JsonWriter result = JsonWriter::object().text("phase", phaseName(replay.result.phase));
    result.number("score", static_cast<double>(replay.result.score))
        .number("lives", replay.result.lives);
    result.text("hash", std::to_string(replay.result.stateHash));
    JsonWriter inputs = JsonWriter::list();
    for (const InputRun& run : replay.inputs)
        inputs.item(runJson(run));

    JsonWriter json = JsonWriter::object()
                          .text("format", replayFormatName)
                          .number("version", replayFormatVersion)
                          .number("rules", replay.rules);
    json.text("seed", std::to_string(replay.options.seed)).flag("endless", replay.options.endless);
    if (replay.options.earlierScore != 0)
        json.number("earlierScore", static_cast<double>(replay.options.earlierScore));
    json.member("result", result.oneLine())
        .member("pack", std::string(trimmed(writePack(replay.pack))));
    return json.member("inputs", inputs.takeLines()).takeLines() + '\n';
}

} // namespace ringbrick
