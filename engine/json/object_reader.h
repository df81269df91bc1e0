#pragma once

#include "engine/json/json_tree.h"
#include "engine/level/fields.h"
#include "engine/text/text.h"

// Typed reading of JSON values. Each function accepts the spellings that people use, and throws a
// FileError with the place and cause for anything else.

namespace ringbrick {

double readNumber(JsonValue value, Quantity quantity);
bool readBoolean(JsonValue value);
std::string readText(JsonValue value);
/// Returns `value`, for iterating. `tooMany` gets the count and the limit.
JsonValue
readArray(JsonValue value, int limit,
          const Message& tooMany = Message::tr("%1 entries are more than the limit of %2"));
JsonValue readObject(JsonValue value);
/// As [x, y].
Vec2 readPoint(JsonValue value);
Color readColor(JsonValue value);
/// Fails if there is a fault.
void refuse(JsonValue where, const std::optional<Message>& fault);

template <class Value>
Value readKeyword(JsonValue value, std::span<const Keyword<Value>> keywords)
{
    const std::string text = readText(value);
    std::string choices;
    for (const Keyword<Value>& keyword : keywords) {
        if (looselyEqual(text, keyword.key))
            return keyword.value;
        choices = choices.empty() ? inQuotes(keyword.key)
                                  : Message::tr("%1 or %2").arg(choices, inQuotes(keyword.key));
    }
    value.fail(Message::tr("expected %1, not %2").arg(choices, inQuotes(text)));
}

/// Takes an object's members by name, and warns of those that nothing took.
class ObjectReader {
public:
    ObjectReader(JsonValue object, Warnings& warnings);

    /// Nothing when the key is absent or null. `key` must outlive the reader.
    std::optional<JsonValue> find(std::string_view key);
    JsonValue require(std::string_view key);
    std::string text(std::string_view key);

    template <class Owner>
    void read(const NumberField<Owner>& field, Owner& owner)
    {
        const auto value =
            field.presence == Presence::Required ? require(field.key) : find(field.key);
        if (value)
            field.assign(owner, readNumber(*value, field.quantity));
    }

    template <class Owner>
    void read(NumberFields<Owner> fields, Owner& owner)
    {
        for (const NumberField<Owner>& field : fields)
            read(field, owner);
    }

    template <class Owner>
    void read(std::span<const Flag<Owner>> flags, Owner& owner)
    {
        for (const Flag<Owner>& flag : flags) {
            if (const auto value = find(flag.key))
                owner.*flag.member = readBoolean(*value);
        }
    }

    /// Checks the "format" and "version" that open each of our files, and returns the version.
    int readHeader(std::string_view format, int newestVersion);

    void warn(JsonValue where, const std::string& cause);
    /// Call last.
    void warnOfUnknownKeys();

private:
    struct Member {
        std::string_view key; ///< Trimmed.
        JsonValue value;
        bool taken = false;
    };

    JsonValue m_object;
    Warnings& m_warnings;
    std::vector<Member> m_members;
    std::vector<std::string_view> m_knownKeys;
};

/// Its "properties", if it has any.
Properties readProperties(ObjectReader& owner);

} // namespace ringbrick
