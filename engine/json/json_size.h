#pragma once

#include "engine/level/kind.h"

#include <algorithm>
#include <cmath>

namespace ringbrick {

/// Stands in for a JsonWriter, and only adds up the most that it would write.
class JsonSize {
public:
    static JsonSize object() { return {}; }
    static JsonSize list() { return {}; }

    JsonSize& item(const JsonSize& json) { return entry(json.m_bytes, json.m_lines); }
    JsonSize& item(std::string_view json) { return entry(json.size()); }
    template <class Json>
    JsonSize& member(std::string_view key, const Json& json)
    {
        return named(key).item(json);
    }
    JsonSize& number(std::string_view key, double value)
    {
        return named(key).entry(bytesOf(value));
    }
    JsonSize& text(std::string_view key, std::string_view value)
    {
        return named(key).entry(bytesOf(value));
    }
    JsonSize& textIfAny(std::string_view key, std::string_view value)
    {
        return value.empty() ? *this : text(key, value);
    }
    JsonSize& flag(std::string_view key, bool value) { return value ? member(key, "true") : *this; }

    JsonSize& properties(const Properties& values)
    {
        JsonSize json;
        for (const auto& [name, value] : values) {
            const auto* words = std::get_if<std::string>(&value);
            json.named(name).entry(words ? bytesOf(*words) : longestNumber);
        }
        return values.empty() ? *this : member("properties", json);
    }

    JsonSize& numbers(std::string_view key, const std::map<std::string, double>& values)
    {
        JsonSize json;
        for (const auto& [name, value] : values)
            json.number(name, value);
        return values.empty() ? *this : member(key, json);
    }

    bool isEmpty() const { return m_entries == 0; }
    JsonSize oneLine() const { return *this; }
    JsonSize takeLines() const
    {
        JsonSize json = *this;
        json.m_lines += m_entries + 1;
        json.m_bytes += indent * json.m_lines;
        return json;
    }

    /// Where it stands as an entry `depth` lists or objects deep.
    std::size_t bytes(std::size_t depth) const
    {
        return m_bytes + separator + indent * depth * (m_lines + 1);
    }

private:
    static constexpr std::size_t indent = 2;
    static constexpr std::size_t separator = 2;
    static constexpr std::size_t longestNumber = 26;

    static std::size_t bytesOf(double value)
    {
        return std::abs(value) < 1e5 && static_cast<int>(value) == value ? 6 : longestNumber;
    }

    /// An escaped byte takes up to six.
    static std::size_t bytesOf(std::string_view text)
    {
        const auto isPlain = [](char byte) {
            return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        };
        return 2 + 6 * text.size() - 5 * std::ranges::count_if(text, isPlain);
    }

    JsonSize& named(std::string_view key)
    {
        m_bytes += bytesOf(key) + separator;
        return *this;
    }

    JsonSize& entry(std::size_t bytes, std::size_t lines = 0)
    {
        m_bytes += bytes + separator;
        m_lines += lines;
        ++m_entries;
        return *this;
    }

    std::size_t m_bytes = 2; ///< The brackets.
    std::size_t m_lines = 0; ///< Line ends within it.
    std::size_t m_entries = 0;
};

} // namespace ringbrick
