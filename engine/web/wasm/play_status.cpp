#include "engine/web/wasm/play_status.h"

#include "engine/json/json_writer.h"
#include "engine/json/replay_json.h"

namespace ringbrick {

std::string playStatus(const LiveGame& live, const PackRun& run)
{
    const Game& game = live.game();
    JsonWriter effects = JsonWriter::list();
    for (const ItemInfo& info : itemTable) {
        if (game.has(info.item))
            effects.item(
                JsonWriter::object()
                    .number("item", game.sortInForce(info.item))
                    .text("label", info.label)
                    .number("seconds", std::ceil(static_cast<double>(game.ticksLeftOf(info.item)) /
                                                 ticksPerSecond))
                    .oneLine());
    }
    JsonWriter json = JsonWriter::object()
                          .number("level", run.start().level)
                          .text("phase", phaseName(game.phase()));
    json.number("score", static_cast<double>(run.start().score + game.score()))
        .number("lives", game.lives())
        .number("bricks", game.breakableLeft())
        .number("seconds", game.time());
    json.flag("isPaused", live.isPaused())
        .flag("isOpening", live.isOpening())
        .flag("isStill", live.isStill())
        .flag("canContinue", live.canContinue());
    return json.member("effects", effects.oneLine()).oneLine();
}

} // namespace ringbrick
