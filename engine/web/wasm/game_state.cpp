#include "engine/web/wasm/game_state.h"

#include "engine/scene/in_force.h"
#include "engine/scene/tally.h"
#include "engine/text/text.h"
#include "engine/web/wasm/state_json.h"

namespace ringbrick {
namespace {

constexpr std::array eventNames = {
    "launch",     "wall",     "return",       "paddleSide", "hit",     "break",
    "crush",      "ballLost", "ballRecalled", "explosion",  "blasted", "regrown",
    "itemCaught", "won",      "lost",         "cleared",    "arrived", "vanished",
    "grown",      "portalIn", "portalOut",    "extraLife"};
static_assert(eventNames.size() == static_cast<std::size_t>(EventType::ExtraLife) + 1);

JsonWriter moving(Vec2 point, Vec2 velocity)
{
    return at(point).number("vx", velocity.x).number("vy", velocity.y);
}

BrickRow rowOf(const Box& box)
{
    return {
        .middle = box.center, .angle = angleOf(box.axis) * radiansPerDegree, .size = box.half * 2};
}

BrickRow rowOf(const RingShape& ring, int slot, double time)
{
    return {.isSector = 1,
            .middle = ring.slotCenter(slot, time),
            .angle = wrapped180(ring.slotAngle(slot, time)) * radiansPerDegree,
            .size = {ring.inner, ring.outer},
            .center = ring.center,
            .halfWidth = ring.halfWidth() * radiansPerDegree};
}

std::string paddleJson(const Game& game)
{
    const Paddle& paddle = game.paddle();
    const BrickRow row = paddle.isRound() ? rowOf(paddle.arc(), 0, 0) : rowOf(paddle.box());
    JsonWriter json =
        at(row.middle).number("angle", row.angle).number("position", paddle.position());
    json.member("away", game.isPaddleAway() ? "true" : "false");
    if (!paddle.isRound())
        return json.text("shape", "box").number("w", row.size.x).number("h", row.size.y).oneLine();
    json.text("shape", "sector").number("cx", row.center.x).number("cy", row.center.y);
    return json.number("r1", row.size.x)
        .number("r2", row.size.y)
        .number("hw", row.halfWidth)
        .oneLine();
}

std::string ballsJson(const Game& game)
{
    const auto ballJson = [&](Vec2 point, Vec2 velocity, int id) {
        return moving(point, velocity).number("r", game.world().ballRadius()).number("id", id);
    };
    if (game.phase() == Phase::Serving)
        return '[' + ballJson(game.paddle().servePoint(), {}, -1).oneLine() + ']';
    return listOf(game.balls(), [&](const PlayBall& ball) {
        return ballJson(ball.flight.positionAt(game.time()),
                        ball.heldAt ? Vec2() : ball.flight.velocity, ball.id);
    });
}

std::string secondsLeftJson(const Game& game, Item effect)
{
    return game.isLasting(effect)
               ? endlessJson
               : numberText(static_cast<double>(game.ticksLeftOf(effect)) / ticksPerSecond);
}

std::string effectsJson(const Game& game)
{
    JsonWriter json = JsonWriter::object();
    for (const ItemInfo& info : effectTable) {
        if (game.has(info.item))
            json.member(info.name, secondsLeftJson(game, info.item));
    }
    return json.oneLine();
}

std::string groupsJson(const Game& game)
{
    constexpr std::array statusNames = {"waiting", "present", "vanished"};
    const Plot& plot = game.plot();
    JsonWriter list = JsonWriter::list();
    for (int group = Plot::wholeLevel + 1; group < plot.groupCount(); ++group) {
        const Group& links = game.settings().groups.at(plot.nameOf(group));
        list.item(JsonWriter::object()
                      .text("name", plot.nameOf(group))
                      .textIfAny("parent", links.parent)
                      .textIfAny("after", links.after)
                      .textIfAny("until", links.until)
                      .text("status", statusNames[static_cast<std::size_t>(plot.statusOf(group))])
                      .member("cleared", plot.isCleared(group) ? "true" : "false")
                      .number("bricksLeft", plot.leftIn(group))
                      .oneLine());
    }
    return list.oneLine();
}

JsonWriter eventJson(const Event& event, const Game& game, const BrickIds& ids)
{
    JsonWriter json =
        at(event.position).text("type", eventNames[static_cast<std::size_t>(event.type)]);
    if (event.brick >= 0)
        json.number("brick", ids.idOf(event.brick));
    if (event.ball >= 0)
        json.number("ball", event.ball);
    if (event.item)
        json.text("item", game.itemSet()[event.itemSort].name)
            .text("effect", infoOf(*event.item).name);
    if (event.points != 0)
        json.number("points", static_cast<double>(event.points));
    return json.textIfAny("group", groupNamedBy(event, game));
}

} // namespace

std::string stateJson(const Game& game, const BrickIds& ids, StatePart part)
{
    switch (part) {
    case StatePart::Balls:
        return ballsJson(game);
    case StatePart::Paddle:
        return paddleJson(game);
    case StatePart::Items:
        return listOf(game.items(), [&](const FallingItem& item) {
            return withLookOf(game.itemSet()[item.sort],
                              moving(item.position, item.velocity).number("r", game.itemRadius()));
        });
    case StatePart::Bolts:
        return listOf(game.bolts(), [&](const Ball& bolt) {
            return moving(bolt.positionAt(game.time()), bolt.velocity);
        });
    case StatePart::Effects:
        return effectsJson(game);
    case StatePart::InForce:
        return listOf(effectsInForce(game), [&](const InForce& effect) {
            return withLookOf(effect.item)
                .member("seconds", secondsLeftJson(game, effect.item.effect));
        });
    case StatePart::Groups:
        return groupsJson(game);
    case StatePart::Events:
        break;
    }
    return listOf(game.events(), [&](const Event& event) { return eventJson(event, game, ids); });
}

void fillBrickRows(const Game& game, const BrickIds& ids, std::vector<BrickRow>& rows)
{
    const World& world = game.world();
    rows.clear();
    for (int id = 0; id < world.brickCount(); ++id) {
        const int brick = ids.brickOf(id);
        if (!world.isSolid(brick))
            continue;
        const BrickRef place = world.order()[brick];
        BrickRow row = place.isBlock()
                           ? rowOf(world.blockAt(place.index, game.time()))
                           : rowOf(world.ringAt(place.index, game.time()), place.slot, game.time());
        row.id = id;
        row.form = static_cast<double>(game.bricks()[brick].form);
        row.hitsLeft =
            game.bricks().kindOf(brick).indestructible ? 1 : game.bricks()[brick].hitsLeft;
        row.isHidden = game.bricks()[brick].hidden ? 1 : 0;
        rows.push_back(row);
    }
}

} // namespace ringbrick
