#include "engine/web/wasm/game_state.h"

#include "engine/json/json_writer.h"
#include "engine/level/fields.h"
#include "engine/level/groups.h"
#include "engine/scene/colors.h"

namespace ringbrick {
namespace {

constexpr std::array eventNames = {"launch",  "wall",    "return",     "paddleSide",   "hit",
                                   "break",   "crush",   "ballLost",   "ballRecalled", "explosion",
                                   "blasted", "regrown", "itemCaught", "won",          "lost"};
static_assert(eventNames.size() == static_cast<std::size_t>(EventType::Lost) + 1);

template <class Things, class Describe>
std::string listOf(const Things& things, const Describe& describe)
{
    JsonWriter list = JsonWriter::list();
    for (const auto& thing : things)
        list.item(describe(thing).oneLine());
    return list.oneLine();
}

JsonWriter at(Vec2 point)
{
    return JsonWriter::object().number("x", point.x).number("y", point.y);
}

JsonWriter moving(Vec2 point, Vec2 velocity)
{
    return at(point).number("vx", velocity.x).number("vy", velocity.y);
}

JsonWriter named(const std::string& name, const std::string& author, const Properties& properties)
{
    JsonWriter json = JsonWriter::object().text("name", name).text("author", author);
    return properties.empty() ? json.member("properties", "{}") : json.properties(properties);
}

JsonWriter kindSummary(const Kind& kind)
{
    JsonWriter json =
        JsonWriter::object().text("name", kind.name).text("color", colorText(kind.color));
    for (const NumberField<Kind>& field : kindFields())
        json.number(field.key, field.value(kind));
    for (const FlagField& flag : kindFlags())
        json.member(flag.key, kind.*flag.member ? "true" : "false");
    return json.properties(kind.properties);
}

JsonWriter levelSummary(const Level& level)
{
    const Bounds bounds = level.arena.bounds();
    JsonWriter arena =
        at(bounds.center()).text("shape", keywordOf(level.arena.shape, arenaShapes()));
    arena.number("width", bounds.size().x).number("height", bounds.size().y);
    if (level.arena.isRound())
        arena.number("radius", level.arena.radius);
    return named(level.name, level.author, level.properties)
        .member("arena", arena.oneLine())
        .text("background", colorText(floorColorOf(level)));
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

std::string paddleJson(const Paddle& paddle)
{
    const BrickRow row = paddle.isRound() ? rowOf(paddle.arc(), 0, 0) : rowOf(paddle.box());
    JsonWriter json =
        at(row.middle).number("angle", row.angle).number("position", paddle.position());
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

std::string effectsJson(const Game& game)
{
    JsonWriter json = JsonWriter::object();
    for (const ItemInfo& info : itemTable) {
        if (game.has(info.item))
            json.number(info.name,
                        static_cast<double>(game.ticksLeftOf(info.item)) / ticksPerSecond);
    }
    return json.oneLine();
}

JsonWriter& addShape(JsonWriter& json, const Block& block)
{
    if (block.shape != BlockShape::Box)
        json.text("shape", keywordOf(block.shape, blockShapes()));
    if (block.shape != BlockShape::Polygon)
        return json;
    const ConvexShape upright = block.outlineIn({{}, block.box().half});
    return json.member("points", listOf(upright.corners(), at));
}

JsonWriter eventJson(const Event& event)
{
    JsonWriter json =
        at(event.position).text("type", eventNames[static_cast<std::size_t>(event.type)]);
    if (event.brick >= 0)
        json.number("brick", event.brick);
    if (event.ball >= 0)
        json.number("ball", event.ball);
    if (event.item)
        json.text("item", infoOf(*event.item).name);
    return json;
}

} // namespace

std::string packSummary(const Pack& pack)
{
    JsonWriter json = named(pack.name, pack.author, pack.properties);
    return json.member("kinds", listOf(pack.kinds, kindSummary))
        .member("levels", listOf(pack.levels, levelSummary))
        .oneLine();
}

std::string brickDescriptions(const Level& level)
{
    const BrickOrder order(level);
    JsonWriter all = JsonWriter::object();
    forEachBrick(level, [&](const LevelBrick& brick) {
        const BrickRef place = order[brick.number];
        JsonWriter json =
            JsonWriter::object().text("kind", brick.kind).textIfAny("drop", brick.drop);
        json.textIfAny("group", groupOf(level, place));
        if (place.isBlock())
            addShape(json, level.blocks[place.index])
                .properties(level.blocks[place.index].properties);
        all.member(std::to_string(brick.number), json.oneLine());
    });
    return all.oneLine();
}

std::string stateJson(const Game& game, StatePart part)
{
    switch (part) {
    case StatePart::Balls:
        return ballsJson(game);
    case StatePart::Paddle:
        return paddleJson(game.paddle());
    case StatePart::Items:
        return listOf(game.items(), [&](const FallingItem& item) {
            const ItemInfo& info = infoOf(item.item);
            return moving(item.position, item.velocity)
                .number("r", game.itemRadius())
                .text("name", info.name)
                .text("color", colorText(info.color))
                .text("mark", info.mark);
        });
    case StatePart::Bolts:
        return listOf(game.bolts(), [&](const Ball& bolt) {
            return moving(bolt.positionAt(game.time()), bolt.velocity);
        });
    case StatePart::Effects:
        return effectsJson(game);
    case StatePart::Events:
        break;
    }
    return listOf(game.events(), eventJson);
}

void fillBrickRows(const Game& game, std::vector<BrickRow>& rows)
{
    const World& world = game.world();
    rows.clear();
    for (int brick = 0; brick < world.brickCount(); ++brick) {
        if (!world.isSolid(brick))
            continue;
        const BrickRef place = world.order()[brick];
        BrickRow row = place.isBlock()
                           ? rowOf(world.blockAt(place.index, game.time()))
                           : rowOf(world.ringAt(place.index, game.time()), place.slot, game.time());
        row.number = brick;
        row.hitsLeft =
            game.bricks().kindOf(brick).indestructible ? 1 : game.bricks()[brick].hitsLeft;
        row.isHidden = game.bricks()[brick].hidden ? 1 : 0;
        rows.push_back(row);
    }
}

} // namespace ringbrick
