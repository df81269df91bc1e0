#include "engine/web/wasm/play_status.h"

#include "engine/json/json_writer.h"
#include "engine/json/replay_json.h"
#include "engine/scene/in_force.h"

namespace ringbrick {
namespace {

/// A name goes to the page in each frame, and a line shows less than this.
std::string shortened(const std::string& name)
{
    std::size_t size = std::min<std::size_t>(name.size(), 300);
    while (size < name.size() && (name[size] & 0xc0) == 0x80)
        ++size;
    return name.substr(0, size);
}

std::string effectsStatus(const Game& game)
{
    JsonWriter list = JsonWriter::list();
    for (const InForce& effect : effectsInForce(game)) {
        JsonWriter json = JsonWriter::object()
                              .number("item", game.sortInForce(effect.item.effect))
                              .text("label", infoOf(effect.item.effect).label);
        if (effect.hasOwnName())
            json.text("name", shortened(effect.item.name));
        if (effect.seconds)
            json.number("seconds", *effect.seconds);
        list.item(json.oneLine());
    }
    return list.oneLine();
}

std::string noticesStatus(const Tally& tally)
{
    JsonWriter list = JsonWriter::list();
    for (const Tally::Notice& notice : tally.notices()) {
        const Tally::NoticeLook& look = Tally::noticeLooks[static_cast<std::size_t>(notice.type)];
        list.item(JsonWriter::object()
                      .text("type", look.name)
                      .text("color", colorText(look.color))
                      .text("name", shortened(notice.name))
                      .oneLine());
    }
    return list.oneLine();
}

std::string resultStatus(const LiveGame& live)
{
    const Tally::Figures& figures = live.tally().figures();
    return JsonWriter::object()
        .number("score", static_cast<double>(live.game().score()))
        .number("bricksBroken", figures.bricksBroken)
        .number("bestCombo", figures.bestCombo)
        .number("itemsCaught", figures.itemsCaught)
        .number("livesLost", figures.livesLost)
        .oneLine();
}

} // namespace

std::string playStatus(const LiveGame& live, const PackRun& run)
{
    const Game& game = live.game();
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
    json.textIfAny("goal", shortened(game.settings().goal));
    if (const std::optional<Tally::Combo> combo = live.tally().combo())
        json.member("combo", JsonWriter::object()
                                 .number("count", combo->count)
                                 .text("color", colorText(combo->color))
                                 .oneLine());
    if (game.isOver())
        json.member("result", resultStatus(live));
    return json.member("effects", effectsStatus(game))
        .member("notices", noticesStatus(live.tally()))
        .oneLine();
}

} // namespace ringbrick
