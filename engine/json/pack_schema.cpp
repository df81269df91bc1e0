#include "engine/json/pack_json.h"

#include "engine/json/schema_parts.h"
#include "engine/level/curve_fields.h"
#include "engine/level/limits.h"
#include "engine/level/motion_fields.h"

namespace ringbrick {
namespace {

using namespace schema;

Json colorSchema()
{
    return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}};
}

template <class Value>
Json keywordSchema(std::span<const Keyword<Value>> keywords, Value usual)
{
    Json keys;
    for (const Keyword<Value>& keyword : keywords)
        keys.push_back(keyword.key);
    return {{"enum", keys}, {"default", keywordOf(usual, keywords)}};
}

Json nameOf(const char* what)
{
    return {{"type", "string"}, {"description", what}};
}

Json kindSchema()
{
    return ObjectSchema()
        .required("color", reference("color"))
        .fields(kindFields())
        .flags(kindFlags())
        .optional("picture", nameOf("One of the pack's pictures."))
        .withProperties()
        .json();
}

Json itemSchema()
{
    Json choices;
    for (const ItemInfo& info : effectTable) {
        ObjectSchema item;
        item.required("effect", {{"const", info.name}, {"description", info.help}});
        if (info.amount.label) {
            Json amount = numberSchema(info.amount.quantity);
            amount["description"] = info.amount.label;
            amount["default"] = plainNumber(info.amount.usual);
            item.optional("amount", amount);
        }
        if (info.seconds > 0) {
            Json seconds = numberSchema(itemSecondsQuantity());
            seconds["default"] = info.seconds;
            item.optional("seconds", seconds);
        }
        choices.push_back(
            item.optional("color", reference("color")).optional("mark", textSchema()).json());
    }
    return {{"description", "With 0 seconds, an effect lasts until the life is lost."},
            {"oneOf", choices}};
}

void addFace(ObjectSchema& owner)
{
    owner.optional("theme", keywordSchema(themes(), Theme::Night))
        .optional("backdrop", nameOf("One of the pack's pictures."));
}

Json pointSchema()
{
    return pairOf(numberSchema(coordinateQuantity()));
}

Json motionSchema()
{
    const auto perPoint = [](const Json& item) -> Json {
        return {{"type", "array"},
                {"minItems", 2},
                {"maxItems", limits::pointsInPath},
                {"items", item}};
    };
    Json choices;
    for (const auto& type : motionTypes()) {
        const MotionFields& fields = fieldsOf(type.value);
        ObjectSchema motion;
        motion.required("type", {{"const", type.key}});
        if (type.value == MotionType::Path)
            motion.required("points", perPoint(pointSchema()))
                .optional("pauses", perPoint(numberSchema(pauseQuantity())));
        else
            motion.required(fields.pairKey, pointSchema());
        choices.push_back(motion.fields(fields.numbers).flags(fields.flags).json());
    }
    return {{"oneOf", choices}};
}

Json curveSchema()
{
    Json choices;
    for (const auto& type : curveTypes()) {
        const CurveFields& fields = fieldsOf(type.value);
        const int most = type.value == CurveType::Bezier ? limits::pointsInCurve : fields.points;
        ObjectSchema curve;
        curve.required("type", {{"const", type.key}})
            .required("points", {{"type", "array"},
                                 {"minItems", fields.points},
                                 {"maxItems", most},
                                 {"items", pointSchema()}});
        curve.fields(fields.numbers).fields(curvePlacing()).fields(curveSizes());
        curve.optional("laying", keywordSchema(layings(), Curve().laying));
        choices.push_back(curve.flags(fields.flags).json());
    }
    return {{"description", "What the editor laid the blocks along. Play does not use it."},
            {"oneOf", choices}};
}

Json blockSchema()
{
    Json shape = keywordSchema(blockShapes(), BlockShape::Box);
    shape["description"] = "Needs version 2.";
    const Json points = {{"type", "array"},
                         {"description", "A convex polygon's corners, as fractions of the box."},
                         {"minItems", 3},
                         {"maxItems", limits::pointsInPolygon},
                         {"items", pairOf(numberSchema({Unit::Share, 0, 1}))}};
    Json block = ObjectSchema()
                     .fields(blockFields())
                     .required("kind", textSchema())
                     .optional("shape", shape)
                     .optional("points", points)
                     .optional("drop", textSchema())
                     .optional("group", textSchema())
                     .optional("skip", numberSchema(skipQuantity()))
                     .withProperties()
                     .json();
    block["if"] = {{"required", {"shape"}}, {"properties", {{"shape", {{"const", "polygon"}}}}}};
    block["then"] = {{"required", {"points"}}};
    return block;
}

Json ringSchema()
{
    const Json brick =
        ObjectSchema().optional("kind", textSchema()).optional("drop", textSchema()).json();
    const Json overrides = {{"type", "object"},
                            {"propertyNames", {{"pattern", "^[0-9]+$"}}},
                            {"additionalProperties", {{"oneOf", {{{"type", "null"}}, brick}}}}};
    return ObjectSchema()
        .fields(ringFields())
        .required("kind", textSchema())
        .optional("center", pointSchema())
        .optional("group", textSchema())
        .optional("slots", overrides)
        .withProperties()
        .json();
}

Json levelSchema()
{
    ObjectSchema level;
    level.named();
    for (const FieldGroup& group : levelGroups()) {
        if (group.key.empty()) {
            level.fields(group.fields);
        } else if (group.key == "arena") {
            Json choices;
            for (const auto& shape : arenaShapes())
                choices.push_back(ObjectSchema()
                                      .required("shape", {{"const", shape.key}})
                                      .fields(group.fields, shape.value)
                                      .json());
            level.required(group.key, {{"oneOf", choices}});
        } else {
            level.optional(group.key, ObjectSchema().fields(group.fields).json());
        }
    }
    level.optional("background", reference("color"));
    level.optional("drops", {{"type", "object"},
                             {"additionalProperties", numberSchema(dropWeightQuantity())}});
    level.optional("collision", keywordSchema(collisionMethods(), CollisionMethod::Exact))
        .withProperties();
    addFace(level);
    level.optional("goal", nameOf("The group whose clearing wins the level."));
    level.optional("groups", {{"type", "object"},
                              {"description", "Needs version 2."},
                              {"maxProperties", limits::groupsInLevel},
                              {"additionalProperties", reference("group")}});
    return level.optional("blocks", listOf("block", limits::bricksInLevel))
        .optional("rings", listOf("ring", limits::ringsInLevel))
        .json();
}

} // namespace

std::string packSchema()
{
    Json levels = listOf("level", limits::levels);
    levels["minItems"] = 1;
    ObjectSchema pack;
    pack.optional("$schema", textSchema())
        .required("format", {{"const", packFormatName}})
        .required("version", {{"type", "integer"}, {"minimum", 1}, {"maximum", newestPackVersion}});
    pack.named().withProperties();
    pack.optional("kinds", {{"type", "object"},
                            {"maxProperties", limits::kinds},
                            {"additionalProperties", reference("kind")}});
    pack.fields(runFields());
    addFace(pack);
    pack.optional("items", {{"type", "object"},
                            {"maxProperties", limits::ownItems},
                            {"additionalProperties", reference("item")}});
    pack.required("levels", levels);
    pack.optional("pictures",
                  {{"type", "object"},
                   {"maxProperties", limits::pictures},
                   {"additionalProperties",
                    {{"type", "string"}, {"pattern", "^data:image/(png|jpeg);base64,"}}}});

    Json document = documentOf("Ringbrick level pack (.bricks)", pack);
    document["definitions"] = {
        {"properties", propertiesSchema()},
        {"color", colorSchema()},
        {"kind", kindSchema()},
        {"item", itemSchema()},
        {"level", levelSchema()},
        {"block", blockSchema()},
        {"ring", ringSchema()},
        {"group",
         ObjectSchema()
             .optional("parent", textSchema())
             .optional("after", nameOf("Its bricks are absent until this group is cleared."))
             .optional("until", nameOf("Its bricks vanish when this group is cleared."))
             .optional("motion", motionSchema())
             .optional("curve", curveSchema())
             .flags(groupFlags())
             .json()},
    };
    return document.dump(2) + '\n';
}

} // namespace ringbrick
