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
        return Message::tr("a list");
    case JsonType::Object:
        break;
    }
    return Message::tr("an object");
}

[[noreturn]] void failExpecting(JsonValue value, const std::string& wanted)
{
    value.fail(Message::tr("expected %1, not %2").arg(wanted, described(value)));
}

} // namespace

double readNumber(JsonValue value, Quantity quantity)
{
    const auto number =
        value.type() == JsonType::Number ? value.number() : parseNumber(value.text());
    if (!number)
        failExpecting(value, Message::tr("a number"));
    if (quantity.isWhole() && *number != std::floor(*number))
        failExpecting(value, Message::tr("a whole number"));
    if (*number < quantity.min)
        value.fail(Message::tr("%1 is below the limit of %2").arg(*number, quantity.min));
    if (*number > quantity.max)
        value.fail(Message::tr("%1 is above the limit of %2").arg(*number, quantity.max));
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
    failExpecting(value, Message::tr("true or false"));
}

std::string readText(JsonValue value)
{
    if (value.type() == JsonType::Number)
        return numberText(value.number());
    if (value.type() != JsonType::String)
        failExpecting(value, Message::tr("text"));
    return std::string(value.text());
}

JsonValue readArray(JsonValue value, int limit, const Message& tooMany)
{
    if (value.type() != JsonType::Array)
        failExpecting(value, Message::tr("a list in [ ]"));
    if (value.size() > limit)
        value.fail(tooMany.arg(value.size(), limit));
    return value;
}

JsonValue readObject(JsonValue value)
{
    if (value.type() != JsonType::Object)
        failExpecting(value, Message::tr("an object in { }"));
    return value;
}

Vec2 readPoint(JsonValue value)
{
    if (value.type() != JsonType::Array || value.size() != 2)
        value.fail(Message::tr("expected a point as [x, y]"));
    auto item = value.begin();
    const double x = readNumber(*item, coordinateQuantity());
    ++item;
    return {x, readNumber(*item, coordinateQuantity())};
}

Color readColor(JsonValue value)
{
    const auto color = parseColor(trimmed(value.text()));
    if (!color)
        value.fail(Message::tr("expected a colour such as \"#e5484d\", not %1")
                       .arg(inQuotes(readText(value))));
    return *color;
}

void refuse(JsonValue where, const std::optional<Message>& fault)
{
    if (fault)
        where.fail(*fault);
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
            m_object.fail(Message::tr("duplicate key %1").arg(inQuotes(key)));
        found = member.value;
        member.taken = true;
    }
    return found && found->type() != JsonType::Null ? found : std::nullopt;
}

JsonValue ObjectReader::require(std::string_view key)
{
    if (const auto value = find(key))
        return *value;
    std::string cause = Message::tr("the required key %1 is missing").arg(inQuotes(key));
    const auto misspelt = std::ranges::find_if(m_members, [&](const Member& member) {
        return !member.taken && key.size() > 3 && editDistance(member.key, key) <= 2;
    });
    if (misspelt != m_members.end())
        cause = Message::tr("%1; is %2 meant to be it?").arg(cause, inQuotes(misspelt->key));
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
        value.fail(
            Message::tr("version %1 is from a newer Ringbrick; this one reads up to version %2")
                .arg(version, newestVersion));
    }
    return static_cast<int>(version);
}

void ObjectReader::warn(JsonValue where, const std::string& cause)
{
    if (m_warnings.size() < mostWarnings)
        m_warnings.push_back(where.place() + ": " + cause);
    else if (m_warnings.size() == mostWarnings)
        m_warnings.emplace_back(Message::tr("further warnings are not listed"));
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
        warn(m_object, Message::tr("unknown key %1 is ignored; the nearest known key is %2")
                           .arg(inQuotes(member.key), inQuotes(nearest)));
    }
}

Properties readProperties(ObjectReader& owner)
{
    Properties properties;
    const auto object = owner.find("properties");
    if (!object)
        return properties;
    for (const JsonValue value : readObject(*object)) {
        PropertyValue& property = properties[std::string(value.key())];
        if (value.type() == JsonType::Boolean)
            property = value.number() != 0;
        else if (value.type() == JsonType::Number)
            property = value.number() + 0.0;
        else if (value.type() == JsonType::String)
            property = std::string(value.text());
        else
            value.fail(Message::tr("a property must be text, a number, true or false"));
    }
    return properties;
}

} // namespace ringbrick
