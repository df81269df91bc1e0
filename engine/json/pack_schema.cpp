#include "engine/json/pack_json.h"

#include "engine/level/fields.h"
#include "engine/level/limits.h"

#include <nlohmann/json.hpp>

namespace ringbrick {
namespace {

using Json = nlohmann::ordered_json;

Json plainNumber(double value)
{
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json numberSchema(Quantity quantity)
{
    return {{"type", quantity.isWhole() ? "integer" : "number"},
            {"minimum", plainNumber(quantity.min)},
            {"maximum", plainNumber(quantity.max)}};
}

Json reference(const std::string& name)
{
    return {{"$ref", "#/definitions/" + name}};
}

Json listOf(const std::string& name, int limit)
{
    return {{"type", "array"}, {"maxItems", limit}, {"items", reference(name)}};
}

Json textSchema()
{
    return {{"type", "string"}};
}

class ObjectSchema {
public:
    ObjectSchema& optional(std::string_view key, Json schema)
    {
        m_json["properties"][std::string(key)] = std::move(schema);
        return *this;
    }

    ObjectSchema& required(std::string_view key, Json schema)
    {
        m_json["required"].push_back(key);
        return optional(key, std::move(schema));
    }

    template <class Owner>
    ObjectSchema& fields(NumberFields<Owner> fields, std::optional<ArenaShape> shape = {})
    {
        for (const NumberField<Owner>& field : fields) {
            if (shape && !field.appliesTo(*shape))
                continue;
            Json schema = numberSchema(field.quantity);
            schema["description"] = field.help;
            if (field.presence == Presence::Defaulted)
                schema["default"] = plainNumber(field.value(Owner{}));
            if (field.presence == Presence::Required)
                required(field.key, schema);
            else
                optional(field.key, schema);
        }
        return *this;
    }

    ObjectSchema& named()
    {
        return optional("name", textSchema()).optional("author", textSchema());
    }
    ObjectSchema& withProperties() { return optional("properties", reference("properties")); }
    const Json& json() const { return m_json; }

private:
    Json m_json = {{"type", "object"}, {"additionalProperties", false}};
};

Json colorSchema()
{
    return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}};
}

Json kindSchema()
{
    ObjectSchema kind;
    kind.required("color", colorSchema()).fields(kindFields());
    for (const FlagField& flag : kindFlags())
        kind.optional(flag.key,
                      {{"type", "boolean"}, {"description", flag.help}, {"default", false}});
    return kind.withProperties().json();
}

Json ringSchema()
{
    const Json brick =
        ObjectSchema().optional("kind", textSchema()).optional("drop", textSchema()).json();
    const Json overrides = {{"type", "object"},
                            {"propertyNames", {{"pattern", "^[0-9]+$"}}},
                            {"additionalProperties", {{"oneOf", {{{"type", "null"}}, brick}}}}};
    const Json center = {{"type", "array"},
                         {"minItems", 2},
                         {"maxItems", 2},
                         {"items", numberSchema(coordinateQuantity())}};
    return ObjectSchema()
        .fields(ringFields())
        .required("kind", textSchema())
        .optional("center", center)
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
        .required("version", {{"const", packFormatVersion}});
    pack.named().withProperties();
    pack.optional("kinds", {{"type", "object"},
                            {"maxProperties", limits::kinds},
                            {"additionalProperties", reference("kind")}});
    pack.required("levels", levels);

    Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                   {"title", "Ringbrick level pack (.bricks)"}};
    schema.update(pack.json());
    schema["definitions"] = {
        {"properties",
         {{"type", "object"},
          {"additionalProperties", {{"type", {"string", "number", "boolean"}}}}}},
        {"kind", kindSchema()},
        {"level", levelSchema()},
        {"block", ObjectSchema()
                      .fields(blockFields())
                      .required("kind", textSchema())
                      .optional("drop", textSchema())
                      .withProperties()
                      .json()},
        {"ring", ringSchema()},
    };
    return schema.dump(2) + '\n';
}

} // namespace ringbrick
