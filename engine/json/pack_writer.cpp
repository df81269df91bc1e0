#include "engine/json/pack_json.h"

#include "engine/json/json_size.h"
#include "engine/json/json_writer.h"
#include "engine/json/pack_size.h"
#include "engine/level/curve_fields.h"
#include "engine/level/fields.h"
#include "engine/level/motion_fields.h"
#include "engine/text/text.h"

namespace ringbrick {
namespace {

/// How many lists and objects a block stands in.
constexpr std::size_t deepest = 4;

// `Json` is a JsonWriter, or a JsonSize that measures what that would write.

/// Writes the stored fields that are, or are not, required; a brick's kind stands between the two.
template <class Json, class Owner>
void writeFields(Json& json, NumberFields<Owner> fields, const Owner& owner, bool required)
{
    for (const NumberField<Owner>& field : fields) {
        if ((field.presence == Presence::Required) == required && field.isStored(owner))
            json.number(field.key, field.value(owner));
    }
}

template <class Json, class Owner>
void writeFlags(Json& json, std::span<const Flag<Owner>> flags, const Owner& owner)
{
    for (const Flag<Owner>& flag : flags)
        json.flag(flag.key, owner.*flag.member);
}

template <class Json>
auto pointJson(Vec2 point)
{
    return Json::list().item(numberText(point.x)).item(numberText(point.y)).oneLine();
}

template <class Json>
auto pointsJson(std::span<const Vec2> points)
{
    Json list = Json::list();
    for (const Vec2 point : points)
        list.item(pointJson<Json>(point));
    return list.oneLine();
}

template <class Json>
auto motionJson(const Motion& motion)
{
    const MotionFields& fields = fieldsOf(motion.type);
    Json json = Json::object().text("type", keywordOf(motion.type, motionTypes()));
    if (motion.type == MotionType::Path) {
        Json points = Json::list();
        Json pauses = Json::list();
        for (const PathPoint& point : motion.points) {
            points.item(pointJson<Json>(point.offset));
            pauses.item(numberText(point.pause));
        }
        json.member("points", points.oneLine());
        if (motion.pausedSeconds() > 0)
            json.member("pauses", pauses.oneLine());
    } else {
        json.member(fields.pairKey,
                    pointJson<Json>({fields.pair[0].value(motion), fields.pair[1].value(motion)}));
    }
    for (const bool required : {true, false})
        writeFields(json, fields.numbers, motion, required);
    writeFlags(json, fields.flags, motion);
    return json.oneLine();
}

template <class Json>
auto curveJson(const Curve& curve)
{
    Json json = Json::object().text("type", keywordOf(curve.type, curveTypes()));
    json.member("points", pointsJson<Json>(curve.points));
    for (const auto numbers : {fieldsOf(curve.type).numbers, curvePlacing(), curveSizes()}) {
        for (const bool required : {true, false})
            writeFields(json, numbers, curve, required);
    }
    writeFlags(json, fieldsOf(curve.type).flags, curve);
    if (curve.laying != Curve().laying)
        json.text("laying", keywordOf(curve.laying, layings()));
    return json.oneLine();
}

template <class Json>
auto groupJson(const Group& group)
{
    Json json = Json::object().textIfAny("parent", group.parent);
    json.textIfAny("after", group.after).textIfAny("until", group.until);
    if (group.motion)
        json.member("motion", motionJson<Json>(*group.motion));
    if (group.curve)
        json.member("curve", curveJson<Json>(*group.curve));
    writeFlags(json, groupFlags(), group);
    return json.oneLine();
}

template <class Json>
void writeFace(Json& json, const Face& face)
{
    if (face.theme)
        json.text("theme", keywordOf(*face.theme, themes()));
    json.textIfAny("backdrop", face.backdrop);
}

template <class Json>
auto itemJson(const OwnItem& item)
{
    Json json = Json::object().text("effect", infoOf(item.effect).name);
    if (item.amount)
        json.number("amount", *item.amount);
    if (item.seconds)
        json.number("seconds", *item.seconds);
    if (item.color)
        json.text("color", colorText(*item.color));
    return json.textIfAny("mark", item.mark).oneLine();
}

template <class Json>
auto kindJson(Kind kind)
{
    kind.indestructible =
        kind.indestructible && !kind.soft && !kind.portal; // Those say so already.
    Json json = Json::object().text("color", colorText(kind.color));
    writeFields(json, kindFields(), kind, false);
    writeFlags(json, kindFlags(), kind);
    return json.textIfAny("picture", kind.picture).properties(kind.properties).oneLine();
}

template <class Json>
auto blockJson(const Block& block)
{
    Json json = Json::object();
    writeFields(json, blockFields(), block, true);
    json.text("kind", block.kind);
    writeFields(json, blockFields(), block, false);
    if (block.shape != BlockShape::Box)
        json.text("shape", keywordOf(block.shape, blockShapes()));
    if (block.shape == BlockShape::Polygon)
        json.member("points", pointsJson<Json>(block.points));
    json.textIfAny("drop", block.drop).textIfAny("group", block.group);
    if (block.skip != 0 && !block.group.empty())
        json.number("skip", block.skip);
    return json.properties(block.properties).oneLine();
}

template <class Json>
auto ringJson(const Ring& ring)
{
    Json json = Json::object();
    writeFields(json, ringFields(), ring, true);
    writeFields(json, ringFields(), ring, false);
    json.text("kind", ring.kind);
    if (ring.center)
        json.member("center", pointJson<Json>(*ring.center));
    json.textIfAny("group", ring.group);
    Json overrides = Json::object();
    for (const auto& [slot, brick] : ring.overrides) {
        if (brick)
            overrides.member(std::to_string(slot), Json::object()
                                                       .textIfAny("kind", brick->kind)
                                                       .textIfAny("drop", brick->drop)
                                                       .oneLine());
        else
            overrides.member(std::to_string(slot), "null");
    }
    if (!overrides.isEmpty())
        json.member("slots", overrides.oneLine());
    return json.properties(ring.properties).oneLine();
}

template <class Json, class Item, class Text>
void writeList(Json& json, std::string_view key, const std::vector<Item>& items,
               Text (*entryJson)(const Item&))
{
    Json list = Json::list();
    for (const Item& item : items)
        list.item(entryJson(item));
    if (!list.isEmpty())
        json.member(key, list.takeLines());
}

template <class Json>
auto levelJson(const Level& level)
{
    Json json = Json::object().textIfAny("name", level.name).textIfAny("author", level.author);
    for (const FieldGroup& group : levelGroups()) {
        Json nested = Json::object();
        if (group.key == "arena")
            nested.text("shape", keywordOf(level.arena.shape, arenaShapes()));
        for (const auto& field : group.fields) {
            if (field.appliesTo(level.arena.shape) && field.isStored(level))
                (group.key.empty() ? json : nested).number(field.key, field.value(level));
        }
        if (!nested.isEmpty())
            json.member(group.key, nested.oneLine());
    }
    if (level.collision != CollisionMethod::Exact)
        json.text("collision", keywordOf(level.collision, collisionMethods()));
    if (level.background)
        json.text("background", colorText(*level.background));
    writeFace(json, level.face);
    json.numbers("drops", level.dropWeights)
        .properties(level.properties)
        .textIfAny("goal", level.goal);
    Json groups = Json::object();
    for (const auto& [name, group] : level.groups)
        groups.member(name, groupJson<Json>(group));
    if (!groups.isEmpty())
        json.member("groups", groups.takeLines());
    writeList(json, "blocks", level.blocks, blockJson<Json>);
    writeList(json, "rings", level.rings, ringJson<Json>);
    return json.takeLines();
}

template <class Json>
auto packJson(const Pack& pack)
{
    Json json = Json::object().text("format", packFormatName).number("version", versionFor(pack));
    json.textIfAny("name", pack.name).textIfAny("author", pack.author).properties(pack.properties);
    writeFields(json, runFields(), pack.info(), false);
    writeFace(json, pack.face);
    Json kinds = Json::object();
    for (const Kind& kind : pack.kinds)
        kinds.member(kind.name, kindJson<Json>(kind));
    if (!kinds.isEmpty())
        json.member("kinds", kinds.takeLines());
    Json items = Json::object();
    for (const auto& [name, item] : pack.items)
        items.member(name, itemJson<Json>(item));
    if (!items.isEmpty())
        json.member("items", items.takeLines());
    writeList(json, "levels", pack.levels, levelJson<Json>);
    // Last, so that their long lines are out of a reader's way.
    Json pictures = Json::object();
    for (const auto& [name, picture] : pack.pictures)
        pictures.text(name, picture.url());
    if (!pictures.isEmpty())
        json.member("pictures", pictures.takeLines());
    return json.takeLines();
}

} // namespace

std::string writePack(const Pack& pack)
{
    return packJson<JsonWriter>(pack) + '\n';
}

std::size_t bytesAtMost(const Block& block)
{
    return blockJson<JsonSize>(block).bytes(deepest);
}

std::size_t bytesAtMost(const Ring& ring)
{
    return ringJson<JsonSize>(ring).bytes(deepest);
}

std::size_t bytesAtMost(const Kind& kind)
{
    return JsonSize().member(kind.name, kindJson<JsonSize>(kind)).bytes(deepest);
}

std::size_t bytesAtMost(const LevelSettings& settings)
{
    return bytesAtMost(Level{settings});
}

std::size_t bytesAtMost(const Level& level)
{
    return levelJson<JsonSize>(level).bytes(deepest);
}

std::size_t bytesAtMost(const PackInfo& info)
{
    return bytesAtMost(Pack{info});
}

std::size_t bytesAtMost(const Pack& pack)
{
    return packJson<JsonSize>(pack).bytes(0);
}

} // namespace ringbrick
