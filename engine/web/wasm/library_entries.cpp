#include "engine/json/json_writer.h"
#include "engine/json/pack_json.h"
#include "engine/json/replay_json.h"
#include "engine/web/wasm/bridge.h"
#include "engine/web/wasm/game_state.h"
#include "engine/web/wasm/pack_summary.h"

namespace ringbrick {

struct RecordedGame {
    Replay recording;
    Game game = recording.start();
    BrickIds ids{game, recording.pack.levels[0]};
};

// What game.ts and library.ts call. A pointer is JavaScript's handle, which it frees.

/// Replies with the warnings.
RINGBRICK_EXPORT(tryPack) const Reply* tryPack()
{
    Warnings warnings;
    readPack(takeArgument(), warnings);
    JsonWriter list = JsonWriter::list();
    for (const std::string& warning : warnings)
        list.item(jsonString(warning));
    return reply(list.oneLine());
}

RINGBRICK_EXPORT(checkReplay) bool checkReplay()
{
    Warnings ignored;
    const Replay replay = readReplay(takeArgument(), ignored);
    return GameResult::of(replay.run()) == replay.result;
}

RINGBRICK_EXPORT(newPack) Pack* newPack()
{
    Warnings ignored;
    return new Pack(readPack(takeArgument(), ignored));
}

RINGBRICK_EXPORT(freePack) void freePack(Pack* pack)
{
    delete pack;
}

RINGBRICK_EXPORT(describePack) const Reply* describePack(const Pack* pack)
{
    return reply(packSummary(*pack));
}

RINGBRICK_EXPORT(describeBricks) const Reply* describeBricks(const RecordedGame* play)
{
    return reply(brickDescriptions(play->recording.pack, play->ids));
}

RINGBRICK_EXPORT(brickForm) int brickForm(const RecordedGame* play, int id)
{
    return static_cast<int>(play->game.bricks()[play->ids.brickOf(id)].form);
}

/// With no `lives` it has the level's.
RINGBRICK_EXPORT(newGame)
RecordedGame* newGame(const Pack* pack, int level, std::uint64_t seed, bool endless,
                      double earlierScore, int lives)
{
    Pack single = pack->only(level);
    if (lives > 0)
        single.levels[0].lives = lives;
    return new RecordedGame{
        {std::move(single), {seed, endless, static_cast<std::int64_t>(earlierScore)}}};
}

RINGBRICK_EXPORT(freeGame) void freeGame(RecordedGame* play)
{
    delete play;
}

/// `target` is not a number when there is none.
RINGBRICK_EXPORT(tickGame)
void tickGame(RecordedGame* play, double target, int steer, bool launch, bool keepLives)
{
    const Input input{std::isfinite(target) ? std::optional(target) : std::nullopt, steer, launch,
                      keepLives};
    if (!play->game.isOver() && play->game.ticks() < mostReplayTicks)
        play->recording.record(input);
    play->game.tick(input);
}

RINGBRICK_EXPORT(gameFigures) const Reply* gameFigures(const RecordedGame* play)
{
    const Game& game = play->game;
    static std::array<double, 6> figures;
    figures = {static_cast<double>(game.phase()), static_cast<double>(game.score()),
               static_cast<double>(game.lives()), static_cast<double>(game.breakableLeft()),
               static_cast<double>(game.ticks()), game.time()};
    return replyWith(std::as_bytes(std::span(figures)));
}

RINGBRICK_EXPORT(gameState) const Reply* gameState(const RecordedGame* play, StatePart part)
{
    return reply(stateJson(play->game, play->ids, part));
}

RINGBRICK_EXPORT(gameBricks) const Reply* gameBricks(const RecordedGame* play)
{
    static std::vector<BrickRow> rows;
    fillBrickRows(play->game, play->ids, rows);
    return replyWith(std::as_bytes(std::span(rows)));
}

RINGBRICK_EXPORT(gameTargetFor) double gameTargetFor(const RecordedGame* play, double x, double y)
{
    return play->game.paddle().positionFor({x, y});
}

RINGBRICK_EXPORT(gameReplay) const Reply* gameReplay(RecordedGame* play)
{
    if (play->game.ticks() > mostReplayTicks)
        throw FileError("a replay holds at most a day of play");
    play->recording.result = GameResult::of(play->game);
    return reply(writeReplay(play->recording));
}

} // namespace ringbrick
