#include "engine/web/wasm/pack_summary.h"

#include "engine/game/sprouts.h"
#include "engine/level/fields.h"
#include "engine/level/groups.h"
#include "engine/scene/colors.h"
#include "engine/scene/themes.h"
#include "engine/web/wasm/state_json.h"

namespace ringbrick {
namespace {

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
    return json.textIfAny("picture", kind.picture).properties(kind.properties);
}

JsonWriter levelSummary(const Level& level, const Face& packFace)
{
    const Face face = level.face.over(packFace);
    const Bounds bounds = level.arena.bounds();
    JsonWriter arena =
        at(bounds.center()).text("shape", keywordOf(level.arena.shape, arenaShapes()));
    arena.number("width", bounds.size().x).number("height", bounds.size().y);
    if (level.arena.isRound())
        arena.number("radius", level.arena.radius);
    return named(level.name, level.author, level.properties)
        .member("arena", arena.oneLine())
        .text("background", colorText(floorColorOf(level, styleOf(face))))
        .number("lives", level.lives)
        .textIfAny("goal", level.goal)
        .text("theme", keywordOf(face.theme.value_or(Theme::Night), themes()))
        .textIfAny("backdrop", face.backdrop);
}

JsonWriter itemSummary(const ItemSort& item)
{
    JsonWriter json = withLookOf(item).number("amount", item.amount);
    if (infoOf(item.effect).seconds > 0 && item.seconds <= 0)
        return json.member("seconds", endlessJson);
    return json.number("seconds", item.seconds);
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

} // namespace

std::string packSummary(const Pack& pack)
{
    JsonWriter json = named(pack.name, pack.author, pack.properties);
    if (pack.runLives > 0)
        json.number("lives", pack.runLives);
    JsonWriter pictures = JsonWriter::object();
    for (const auto& [name, picture] : pack.pictures)
        pictures.text(name, picture.url());
    const ItemSet items(pack.items);
    return json.number("extraLifeEvery", pack.extraLifeEvery)
        .member("kinds", listOf(pack.kinds, kindSummary))
        .member("items", listOf(items.all(), itemSummary))
        .member("pictures", pictures.oneLine())
        .member(
            "levels",
            listOf(pack.levels, [&](const Level& level) { return levelSummary(level, pack.face); }))
        .oneLine();
}

std::string brickDescriptions(const Pack& pack, const BrickIds& ids)
{
    const std::optional<Sprouts> sprouts = Sprouts::of(pack.levels[0], pack.kinds);
    const Level& level = sprouts ? sprouts->level : pack.levels[0];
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
        all.member(std::to_string(ids.idOf(brick.number)), json.oneLine());
    });
    return all.oneLine();
}

} // namespace ringbrick
