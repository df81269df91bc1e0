#include "engine/json/object_reader.h"

namespace ringbrick {
namespace {

constexpr std::size_t mostWarnings = 50;

std::string described(JsonValue value)
{
    switch (value.type()) {
    case JsonType::Null:
        return "null";
    case JsonType::Boolean:
        return value.number() != 0 ? "true" : "false";
    case JsonType::Number:
        return numberText(value.number());
    case JsonType::String:
        return inQuotes(value.text());
    case JsonType::Array:
        return "a list";
    case JsonType::Object:
        break;
    }
    return "an object";
}

[[noreturn]] void failExpecting(JsonValue value, const std::string& wanted)
{
    value.fail("expected " + wanted + ", not " + described(value));
}

} // namespace

double readNumber(JsonValue value, Quantity quantity)
{
    const auto number =
        value.type() == JsonType::Number ? value.number() : parseNumber(value.text());
    if (!number)
        failExpecting(value, "a number");
    if (quantity.isWhole() && *number != std::floor(*number))
        failExpecting(value, "a whole number");
    if (*number < quantity.min)
        value.fail(numberText(*number) + " is below the limit of " + numberText(quantity.min));
    if (*number > quantity.max)
        value.fail(numberText(*number) + " is above the limit of " + numberText(quantity.max));
    return *number + 0.0; // Turns −0 into 0.
}

bool readBoolean(JsonValue value)
{
    if (value.type() == JsonType::Boolean)
        return value.number() != 0;
    const std::string text =
        value.type() == JsonType::Number ? described(value) : std::string(value.text());
    for (const auto& [yes, no] : {std::pair{"true", "false"}, {"yes", "no"}, {"1", "0"}}) {
        if (looselyEqual(text, yes) || looselyEqual(text, no))
            return looselyEqual(text, yes);
    }
    failExpecting(value, "true or false");
}

std::string readText(JsonValue value)
{
    if (value.type() == JsonType::Number)
        return numberText(value.number());
    if (value.type() != JsonType::String)
        failExpecting(value, "text");
    return std::string(value.text());
}

JsonValue readArray(JsonValue value, int limit, std::string_view what)
{
    if (value.type() != JsonType::Array)
        failExpecting(value, "a list in [ ]");
    if (value.size() > limit)
        value.fail(std::to_string(value.size()) + " " + std::string(what) +
                   " are more than the limit of " + std::to_string(limit));
    return value;
}

JsonValue readObject(JsonValue value)
{
    if (value.type() != JsonType::Object)
        failExpecting(value, "an object in { }");
    return value;
}

ObjectReader::ObjectReader(JsonValue object, Warnings& warnings)
    : m_object(readObject(object)), m_warnings(warnings)
{
    m_members.reserve(object.size());
    for (const JsonValue member : object)
        m_members.push_back({trimmed(member.key()), member});
    m_knownKeys.reserve(16);
}

std::optional<JsonValue> ObjectReader::find(std::string_view key)
{
    m_knownKeys.push_back(key);
    std::optional<JsonValue> found;
    for (Member& member : m_members) {
        if (member.key.size() != key.size() ||
            (member.key != key && !looselyEqual(member.key, key)))
            continue;
        if (found)
            m_object.fail("duplicate key " + inQuotes(key));
        found = member.value;
        member.taken = true;
    }
    return found && found->type() != JsonType::Null ? found : std::nullopt;
}

JsonValue ObjectReader::require(std::string_view key)
{
    if (const auto value = find(key))
        return *value;
    std::string cause = "the required key " + inQuotes(key) + " is missing";
    const auto misspelt = std::ranges::find_if(m_members, [&](const Member& member) {
        return !member.taken && key.size() > 3 && editDistance(member.key, key) <= 2;
    });
    if (misspelt != m_members.end())
        cause += "; is " + inQuotes(misspelt->key) + " meant to be it?";
    m_object.fail(cause);
}

std::string ObjectReader::text(std::string_view key)
{
    const auto value = find(key);
    return value ? readText(*value) : std::string();
}

int ObjectReader::readHeader(std::string_view format, int newestVersion)
{
    const JsonValue name = require("format");
    if (!looselyEqual(name.text(), format))
        failExpecting(name, inQuotes(format));
    const JsonValue value = require("version");
    const double version = readNumber(value, {Unit::Count, 1, infinity});
    if (version > newestVersion) {
        value.fail("version " + numberText(version) +
                   " is from a newer Ringbrick; this one reads up to version " +
                   std::to_string(newestVersion));
    }
    return static_cast<int>(version);
}

void ObjectReader::warn(JsonValue where, const std::string& cause)
{
    if (m_warnings.size() < mostWarnings)
        m_warnings.push_back(where.place() + ": " + cause);
    else if (m_warnings.size() == mostWarnings)
        m_warnings.emplace_back("further warnings are not listed");
}

void ObjectReader::warnOfUnknownKeys()
{
    for (const Member& member : m_members) {
        if (member.taken || m_warnings.size() > mostWarnings)
            continue;
        const std::string_view nearest =
            std::ranges::min(m_knownKeys, {}, [&](std::string_view known) {
                return editDistance(member.key, known);
            });
        warn(m_object, "unknown key " + inQuotes(member.key) +
                           " is ignored; the nearest known key is " + inQuotes(nearest));
    }
}

} // namespace ringbrick
