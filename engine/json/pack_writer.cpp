#include "engine/json/pack_json.h"

#include "engine/json/json_writer.h"
#include "engine/json/text.h"
#include "engine/level/fields.h"

namespace ringbrick {
namespace {

/// Writes the stored fields that are, or are not, required; a brick's kind stands between the two.
template <class Owner>
void writeFields(JsonWriter& json, NumberFields<Owner> fields, const Owner& owner, bool required)
{
    for (const NumberField<Owner>& field : fields) {
        if ((field.presence == Presence::Required) == required && field.isStored(owner))
            json.number(field.key, field.value(owner));
    }
}

std::string kindJson(const Kind& kind)
{
    JsonWriter json = JsonWriter::object().text("color", colorText(kind.color));
    writeFields(json, kindFields(), kind, false);
    for (const FlagField& flag : kindFlags())
        json.flag(flag.key, kind.*flag.member);
    return json.properties(kind.properties).oneLine();
}

std::string blockJson(const Block& block)
{
    JsonWriter json = JsonWriter::object();
    writeFields(json, blockFields(), block, true);
    json.text("kind", block.kind);
    writeFields(json, blockFields(), block, false);
    return json.textIfAny("drop", block.drop).properties(block.properties).oneLine();
}

std::string ringJson(const Ring& ring)
{
    JsonWriter json = JsonWriter::object();
    writeFields(json, ringFields(), ring, true);
    writeFields(json, ringFields(), ring, false);
    json.text("kind", ring.kind);
    if (ring.center)
        json.member("center", JsonWriter::list()
                                  .item(numberText(ring.center->x))
                                  .item(numberText(ring.center->y))
                                  .oneLine());
    JsonWriter overrides = JsonWriter::object();
    for (const auto& [slot, brick] : ring.overrides) {
        overrides.member(std::to_string(slot), brick ? JsonWriter::object()
                                                           .textIfAny("kind", brick->kind)
                                                           .textIfAny("drop", brick->drop)
                                                           .oneLine()
                                                     : "null");
    }
    if (!overrides.isEmpty())
        json.member("slots", overrides.oneLine());
    return json.properties(ring.properties).oneLine();
}

template <class Item>
void writeList(JsonWriter& json, std::string_view key, const std::vector<Item>& items,
               std::string (*itemJson)(const Item&))
{
    JsonWriter list = JsonWriter::list();
    for (const Item& item : items)
        list.item(itemJson(item));
    if (!list.isEmpty())
        json.member(key, list.takeLines());
}

std::string levelJson(const Level& level)
{
    JsonWriter json =
        JsonWriter::object().textIfAny("name", level.name).textIfAny("author", level.author);
    for (const FieldGroup& group : levelGroups()) {
        JsonWriter nested = JsonWriter::object();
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
    json.numbers("drops", level.dropWeights).properties(level.properties);
    writeList(json, "blocks", level.blocks, blockJson);
    writeList(json, "rings", level.rings, ringJson);
    return json.takeLines();
}

} // namespace

std::string writePack(const Pack& pack)
{
    JsonWriter json =
        JsonWriter::object().text("format", packFormatName).number("version", packFormatVersion);
    json.textIfAny("name", pack.name).textIfAny("author", pack.author).properties(pack.properties);
    JsonWriter kinds = JsonWriter::object();
    for (const Kind& kind : pack.kinds)
        kinds.member(kind.name, kindJson(kind));
    if (!kinds.isEmpty())
        json.member("kinds", kinds.takeLines());
    writeList(json, "levels", pack.levels, levelJson);
    return json.takeLines() + '\n';
}

} // namespace ringbrick
