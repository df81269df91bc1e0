#include "engine/json/game_json.h"

#include "engine/json/game_fields.h"
#include "engine/json/pack_json.h"
#include "engine/json/schema_parts.h"
#include "engine/level/motion_fields.h"

namespace ringbrick {
namespace {

using namespace schema;

Json amount(const char* description)
{
    return {{"type", "number"}, {"description", description}};
}

Json describedText(const char* description)
{
    return {{"type", "string"}, {"description", description}};
}

/// Lengths may be scaled, so only the sign carries over from a field's limits.
template <class Owner>
Json amountOf(const NumberField<Owner>& field)
{
    Json schema = amount(field.help);
    schema["type"] = field.quantity.isWhole() ? "integer" : "number";
    if (field.quantity.min >= 0)
        schema[field.quantity.min > 0 ? "exclusiveMinimum" : "minimum"] = 0;
    return schema;
}

template <class Owner>
Json amountOf(NumberFields<Owner> fields, std::string_view key)
{
    return amountOf(*std::ranges::find(fields, key, &FieldText::key));
}

Json longColor()
{
    return {{"type", "string"}, {"pattern", "^#[0-9a-f]{6}$"}};
}

Json groupSchema(const FieldGroup& group, std::optional<ArenaShape> shape = {})
{
    ObjectSchema object;
    if (shape)
        object.required("shape", {{"const", keywordOf(*shape, arenaShapes())}});
    if (group.key.empty()) {
        Json methods;
        for (const auto& method : collisionMethods())
            methods.push_back(method.key);
        object.required("collision", {{"enum", methods}});
    }
    for (const auto& field : group.fields) {
        if (!field.onlyIn || field.onlyIn == shape)
            object.required(gameKeyOf(group, field), amountOf(field));
        else if (!shape)
            object.optional(gameKeyOf(group, field), amountOf(field));
    }
    // What release 1 did not write is optional, so that its files stay valid.
    if (group.key == "paddle") {
        for (const char* key : {"x", "y"})
            object.optional(key, amount("In a rect arena: where it starts, as for a block."));
        for (const char* key : {"r1", "r2", "tc", "hw"})
            object.optional(key,
                            amount("In a round arena: where it starts, as for a ring's brick."));
    }
    return object.open().json();
}

Json brickSchema()
{
    ObjectSchema brick;
    brick.required("hp", amountOf(kindFields(), "hits"))
        .required("color", longColor())
        .required("kind", textSchema())
        .required("score", amountOf(kindFields(), "score"));
    for (const FlagField& flag : kindFlags())
        brick.optional(flag.key, {{"const", true}, {"description", flag.help}});
    for (const NumberField<Kind>& field : kindFields()) {
        if (isOptionalInGameJson(field))
            brick.optional(field.key, amountOf(field));
    }
    brick
        .optional("pair", {{"type", "integer"},
                           {"minimum", 0},
                           {"description", "A portal and its partner have the same. One without "
                                           "it is only a wall."}})
        .optional("picture", describedText("One of the pictures, drawn on the brick."));
    return brick.optional("drop", textSchema()).withProperties().open().json();
}

Json bricksShaped(ObjectSchema& shape)
{
    return {{"type", "array"}, {"items", {{"allOf", {reference("brick"), shape.open().json()}}}}};
}

Json blocksSchema()
{
    ObjectSchema block;
    for (const NumberField<Block>& field : blockFields()) {
        if (field.presence == Presence::Required)
            block.required(field.key, amountOf(field));
        else
            block.optional(field.key, amountOf(field));
    }
    Json shapes;
    for (const auto& shape : blockShapes())
        shapes.push_back(shape.key);
    block
        .optional("shape", {{"enum", shapes},
                            {"description",
                             "What fills the box. Round is a capsule, or in a square a disc."}})
        .optional("points", {{"type", "array"},
                             {"description",
                              "A convex polygon's corners, as fractions of w and h from x and y."},
                             {"minItems", 3},
                             {"items", pairOf(numberSchema({Unit::Share, 0, 1}))}});
    block.optional("group", textSchema())
        .optional(
            "k", {{"type", "integer"}, {"description", "Its place among its group's own blocks."}});
    return bricksShaped(block);
}

Json movingGroupsSchema()
{
    const Json pair = pairOf({{"type", "number"}});
    const auto pairs = [&](const char* description) -> Json {
        return {{"type", "array"}, {"description", description}, {"minItems", 2}, {"items", pair}};
    };
    Json types;
    for (const auto& type : motionTypes())
        types.push_back(type.key);
    ObjectSchema motion;
    motion.required("type", {{"enum", types}})
        .required("phase", amount("The motion's angle at the start."))
        .required("spread", amount("Added for each step of a block's k."))
        .required("omega", amount("Added each second."));
    motion.optional("points", pairs("A path's offsets."))
        .optional("keys",
                  pairs("A path's shares of a period, and how far along it the bricks are then."))
        .optional("ease", {{"const", true}});
    motion.optional("radii", pair).optional("tilt", amount("An orbit's turn about its start."));
    motion.optional("pivot", pair).optional("angle", amount("How far a swing goes to each side."));
    return {
        {"type", "object"},
        {"additionalProperties",
         ObjectSchema()
             .optional("parent", textSchema())
             .optional(
                 "after",
                 describedText(
                     "Its bricks, and its children's, are absent until this group is cleared."))
             .optional("until",
                       describedText(
                           "Its bricks, and its children's, vanish when this group is cleared."))
             .optional("motion", motion.open().json())
             .open()
             .json()}};
}

Json ringsSchema()
{
    ObjectSchema ring;
    ring.required("cx", amount("The centre.")).required("cy", amount("The centre."));
    for (const auto& [key, field] : {std::pair{"r1", "inner"}, {"r2", "outer"}, {"count", "count"}})
        ring.required(key, amountOf(ringFields(), field));
    ring.optional("group", textSchema());
    ring.required("rot", amount("The starting rotation."))
        .required("omega", amount("Radians a second."));
    ring.required("bricks",
                  bricksShaped(ObjectSchema()
                                   .required("tc", amount("Its centre angle within the ring."))
                                   .required("hw", amount("Its half-width."))));
    return {{"type", "array"}, {"items", ring.withProperties().open().json()}};
}

Json resolvedItemsSchema()
{
    Json effects;
    for (const ItemInfo& info : effectTable)
        effects.push_back(info.name);
    ObjectSchema item;
    item.required("effect", {{"enum", effects}})
        .optional("amount", amount("How strong it is, for each effect that has a strength."))
        .optional("seconds", amount("For each effect that lasts; 0 is until the life is lost."))
        .required("color", longColor())
        .required("mark", describedText("At most three letters."))
        .optional("cancels", describedText("The effect that it ends."))
        .optional("harmful", {{"const", true}, {"description", "Magnets tell items apart by it."}});
    return {{"type", "object"},
            {"description", "The pack's own, by the name of the drop. Any other name is a usual "
                            "item's, or else plays as points."},
            {"additionalProperties", item.open().json()}};
}

void addLook(ObjectSchema& level)
{
    Json names;
    for (const auto& theme : themes())
        names.push_back(theme.key);
    level.optional("theme", {{"enum", names}})
        .optional("backdrop", describedText("One of the pictures, drawn behind the bricks."))
        .optional("pictures",
                  {{"type", "object"},
                   {"description", "Those that the level shows, as data URLs. A file of several "
                                   "levels has them once, beside its levels."},
                   {"additionalProperties",
                    {{"type", "string"}, {"pattern", "^data:image/(png|jpeg);base64,"}}}});
}

} // namespace

std::string gameSchema()
{
    ObjectSchema level;
    level.optional("version",
                   {{"type", "integer"}, {"minimum", 1}, {"maximum", newestPackVersion}});
    level.required("name", textSchema()).optional("author", textSchema());
    for (const FieldGroup& group : levelGroups()) {
        if (group.key == "arena")
            level.required(group.key, {{"oneOf",
                                        {groupSchema(group, ArenaShape::Rect),
                                         groupSchema(group, ArenaShape::Circle)}}});
        else if (isInGameJson(group))
            level.required(gameKeyOf(group), groupSchema(group));
    }
    level.optional("item", ObjectSchema()
                               .required("r", amount("A falling item's radius."))
                               .required("speed", amount("How fast it falls."))
                               .open()
                               .json());
    level.optional("items", resolvedItemsSchema())
        .optional("goal", describedText("The group whose clearing wins the level."))
        .optional("gridGap", amount("Between a brick that grows and those that grow from it."))
        .optional("scale", amount("Only at unit scale: the designed length that counts as 1."));
    addLook(level);
    level.optional("groups", movingGroupsSchema());
    level.required("blocks", blocksSchema()).required("rings", ringsSchema());
    level.optional("background", longColor())
        .optional("drops", {{"type", "object"}, {"additionalProperties", {{"type", "number"}}}})
        .optional("pack",
                  ObjectSchema().named().fields(runFields()).withProperties().open().json());
    Json document = documentOf("Ringbrick game JSON", level.withProperties().open());
    document["description"] = "One level with everything resolved. Angles are radians, and turn "
                              "the other way at unit scale. Later versions may add keys.";
    document["definitions"] = {{"properties", propertiesSchema()}, {"brick", brickSchema()}};
    return document.dump(2) + '\n';
}

} // namespace ringbrick
