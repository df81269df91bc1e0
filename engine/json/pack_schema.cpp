#include "engine/json/pack_json.h"

#include "engine/json/schema_parts.h"
#include "engine/level/limits.h"
#include "engine/level/motion_fields.h"

namespace ringbrick {
namespace {

using namespace schema;

Json colorSchema()
{
    return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}};
}

Json kindSchema()
{
    return ObjectSchema()
        .required("color", colorSchema())
        .fields(kindFields())
        .flags(kindFlags())
        .withProperties()
        .json();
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

Json blockSchema()
{
    Json shapes;
    for (const auto& shape : blockShapes())
        shapes.push_back(shape.key);
    const Json points = {{"type", "array"},
                         {"description", "A convex polygon's corners, as fractions of the box."},
                         {"minItems", 3},
                         {"maxItems", limits::pointsInPolygon},
                         {"items", pairOf(numberSchema({Unit::Share, 0, 1}))}};
    Json block = ObjectSchema()
                     .fields(blockFields())
                     .required("kind", textSchema())
                     .optional("shape", {{"enum", shapes},
                                         {"description", "Needs version 2."},
                                         {"default", shapes[0]}})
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
    level.optional("background", colorSchema());
    level.optional("drops", {{"type", "object"},
                             {"additionalProperties", numberSchema(dropWeightQuantity())}});
    Json methods;
    for (const auto& method : collisionMethods())
        methods.push_back(method.key);
    level.optional("collision", {{"enum", methods}, {"default", methods[0]}}).withProperties();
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
    pack.required("levels", levels);

    Json document = documentOf("Ringbrick level pack (.bricks)", pack);
    document["definitions"] = {
        {"properties", propertiesSchema()},
        {"kind", kindSchema()},
        {"level", levelSchema()},
        {"block", blockSchema()},
        {"ring", ringSchema()},
        {"group", ObjectSchema()
                      .optional("parent", textSchema())
                      .optional("motion", motionSchema())
                      .flags(groupFlags())
                      .json()},
    };
    return document.dump(2) + '\n';
}

} // namespace ringbrick
