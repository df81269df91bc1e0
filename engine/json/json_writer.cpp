#include "engine/json/json_writer.h"

#include "engine/text/text.h"

#include <nlohmann/json.hpp>

namespace ringbrick {

std::string jsonString(std::string_view text)
{
    const auto isPlain = [](char byte) {
        return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    };
    if (std::ranges::all_of(text, isPlain))
        return std::string(1, '"').append(text).append(1, '"');
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

JsonWriter& JsonWriter::item(std::string json)
{
    m_entries.push_back(std::move(json));
    return *this;
}

JsonWriter& JsonWriter::member(std::string_view key, std::string json)
{
    return item(std::move(json.insert(0, jsonString(key).append(": "))));
}

JsonWriter& JsonWriter::number(std::string_view key, double value)
{
    return member(key, numberText(value));
}

JsonWriter& JsonWriter::textIfAny(std::string_view key, std::string_view value)
{
    return value.empty() ? *this : text(key, value);
}

JsonWriter& JsonWriter::flag(std::string_view key, bool value)
{
    return value ? member(key, "true") : *this;
}

JsonWriter& JsonWriter::properties(const Properties& values)
{
    JsonWriter json = object();
    for (const auto& [name, value] : values) {
        if (const auto* yes = std::get_if<bool>(&value))
            json.member(name, *yes ? "true" : "false");
        else if (const auto* amount = std::get_if<double>(&value))
            json.number(name, *amount);
        else
            json.text(name, std::get<std::string>(value));
    }
    return values.empty() ? *this : member("properties", json.oneLine());
}

JsonWriter& JsonWriter::numbers(std::string_view key, const std::map<std::string, double>& values)
{
    JsonWriter json = object();
    for (const auto& [name, value] : values)
        json.number(name, value);
    return values.empty() ? *this : member(key, json.oneLine());
}

std::string JsonWriter::oneLine() const
{
    std::string json(1, m_open);
    for (const std::string& entry : m_entries)
        json.append(json.size() > 1 ? ", " : "").append(entry);
    json += m_close;
    return json;
}

std::string JsonWriter::takeLines()
{
    if (m_entries.empty())
        return oneLine();
    std::size_t size = 64; // With room for a key before it, or a line end after.
    for (const std::string& entry : m_entries)
        size += entry.size() + 2 * std::ranges::count(entry, '\n') + 4;
    std::string json(1, m_open);
    json.reserve(size);
    for (std::string& stored : m_entries) {
        const std::string taken = std::move(stored);
        std::string_view entry = taken;
        json += json.size() > 1 ? ",\n  " : "\n  ";
        // Strings hold no raw line end, so each one is layout.
        for (std::size_t end = entry.find('\n'); end != std::string_view::npos;
             end = entry.find('\n')) {
            json.append(entry.substr(0, end)).append("\n  ");
            entry.remove_prefix(end + 1);
        }
        json += entry;
    }
    m_entries.clear();
    json += '\n';
    json += m_close;
    return json;
}

} // namespace ringbrick
