#pragma once

#include "engine/level/fields.h"

#include <nlohmann/json.hpp>

namespace ringbrick::schema {

// What the schemas of packs and of game JSON are made of.

using Json = nlohmann::ordered_json;

inline Json plainNumber(double value)
{
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

inline Json numberSchema(Quantity quantity)
{
    return {{"type", quantity.isWhole() ? "integer" : "number"},
            {"minimum", plainNumber(quantity.min)},
            {"maximum", plainNumber(quantity.max)}};
}

inline Json reference(const std::string& name)
{
    return {{"$ref", "#/definitions/" + name}};
}

inline Json listOf(const std::string& name, int limit)
{
    return {{"type", "array"}, {"maxItems", limit}, {"items", reference(name)}};
}

inline Json textSchema()
{
    return {{"type", "string"}};
}

inline Json pairOf(const Json& number)
{
    return {{"type", "array"}, {"minItems", 2}, {"maxItems", 2}, {"items", number}};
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

    template <class Owner>
    ObjectSchema& flags(std::span<const Flag<Owner>> all)
    {
        for (const Flag<Owner>& flag : all)
            optional(flag.key,
                     {{"type", "boolean"}, {"description", flag.help}, {"default", false}});
        return *this;
    }

    /// Lets later versions add keys.
    ObjectSchema& open()
    {
        m_json.erase("additionalProperties");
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

inline Json propertiesSchema()
{
    return {{"type", "object"},
            {"additionalProperties", {{"type", {"string", "number", "boolean"}}}}};
}

inline Json documentOf(const char* title, const ObjectSchema& root)
{
    Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
    schema.update(root.json());
    return schema;
}

} // namespace ringbrick::schema
