#pragma once

#include "engine/level/kind.h"

#include <vector>

namespace ringbrick {

/// `text` as a JSON string.
std::string jsonString(std::string_view text);

/// Collects the members of an object or the items of a list, and lays them out.
class JsonWriter {
public:
    static JsonWriter object() { return {'{', '}'}; }
    static JsonWriter list() { return {'[', ']'}; }

    /// `json` is finished JSON text.
    JsonWriter& item(std::string json);
    JsonWriter& member(std::string_view key, std::string json);
    JsonWriter& number(std::string_view key, double value);
    JsonWriter& text(std::string_view key, std::string_view value)
    {
        return member(key, jsonString(value));
    }

    // These add nothing for an empty or false value.
    JsonWriter& textIfAny(std::string_view key, std::string_view value);
    JsonWriter& flag(std::string_view key, bool value);
    JsonWriter& properties(const Properties& values);
    JsonWriter& numbers(std::string_view key, const std::map<std::string, double>& values);

    bool isEmpty() const { return m_entries.empty(); }
    std::string oneLine() const;
    /// An entry per line, indented. It gives up the entries, so that a large file is not held
    /// twice.
    std::string takeLines();

private:
    JsonWriter(char open, char close) : m_open(open), m_close(close) {}

    char m_open;
    char m_close;
    std::vector<std::string> m_entries;
};

} // namespace ringbrick
