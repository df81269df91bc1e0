#include "engine/json/json_tree.h"

#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace ringbrick {
namespace {

/// More than any pack of the largest file size holds; stops `[0,0,0,…` from filling the memory.
constexpr std::size_t mostValues = 12'000'000;

bool isLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// The offset just past the string that opens at `at`.
std::size_t endOfString(std::string_view text, std::size_t at)
{
    for (++at; at < text.size() && text[at] != '"'; ++at)
        at += text[at] == '\\' ? 1 : 0;
    return at + 1;
}

std::size_t endOfComment(std::string_view text, std::size_t at)
{
    if (text[at + 1] == '/')
        return std::min(text.find('\n', at), text.size());
    const std::size_t close = text.find("*/", at + 2);
    if (close == std::string_view::npos)
        throw FileError(lineAndColumn(text, at), Message::tr("this comment is never closed"));
    return close + 2;
}

/// Puts `True` or `NULL` into lower case, and returns the offset past the word.
std::size_t mendWord(std::string& text, std::size_t at)
{
    std::size_t end = at;
    while (end < text.size() && isLetter(text[end]))
        ++end;
    const std::string_view word = std::string_view(text).substr(at, end - at);
    for (const std::string_view number : {"nan", "inf", "infinity"}) {
        if (looselyEqual(word, number))
            throw FileError(lineAndColumn(text, at),
                            Message::tr("%1 is not a finite number").arg(word));
    }
    for (const std::string_view literal : {"true", "false", "null"}) {
        if (looselyEqual(word, literal))
            text.replace(at, literal.size(), literal);
    }
    return end;
}

/// Blanks trailing commas and checks the nesting. Every byte keeps its place, for messages.
void mend(std::string& text)
{
    int depth = 0;
    char last = 0;
    std::size_t lastComma = std::string::npos;
    for (std::size_t at = 0; at < text.size();) {
        const char byte = text[at];
        if (byte == ' ' || byte == '\n' || byte == '\t') {
            ++at;
            continue;
        }
        if (byte == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            at = endOfComment(text, at);
            continue;
        }
        if (byte == '\0') // The parser would take it for the end of the file.
            throw FileError(lineAndColumn(text, at),
                            Message::tr("a zero byte cannot stand in a text file"));
        if ((byte == '[' || byte == '{') && ++depth > limits::nesting)
            throw FileError(
                lineAndColumn(text, at),
                Message::tr("nesting is deeper than the limit of %1").arg(limits::nesting));
        if (byte == ']' || byte == '}') {
            --depth;
            if (lastComma != std::string::npos)
                text[lastComma] = ' ';
        }
        lastComma = byte == ',' && last != '[' && last != '{' ? at : std::string::npos;
        last = byte;
        if (byte == '"')
            at = endOfString(text, at);
        else
            at = isLetter(byte) ? mendWord(text, at) : at + 1;
    }
}

/// The parser's own words, without its prefixes and its echo of the input.
std::string causeOf(const nlohmann::json::exception& error)
{
    if (error.id == 406)
        return Message::tr("this number is too large");
    std::string cause = error.what();
    if (cause.find("ill-formed UTF-8") != std::string::npos)
        return Message::tr("this is not UTF-8 text; save the file as UTF-8");
    if (const std::size_t dash = cause.find(" - "); dash != std::string::npos)
        cause.erase(0, dash + 3);
    if (const std::size_t echo = cause.find("; last read"); echo != std::string::npos) {
        const std::size_t expected = cause.rfind("'; expected ");
        cause.erase(echo, expected == std::string::npos || expected < echo ? expected
                                                                           : expected + 1 - echo);
    }
    return Message::tr("not valid JSON: %1").arg(cause);
}

} // namespace

class JsonTree::Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(JsonTree& tree, std::string_view source) : m_tree(tree), m_source(source) { store({}); }

    bool null() override { return add(JsonType::Null); }
    bool boolean(bool value) override { return add(JsonType::Boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override
    {
        return add(JsonType::Number, static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override
    {
        return add(JsonType::Number, static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override
    {
        return add(JsonType::Number, value);
    }
    bool string(string_t& value) override { return add(JsonType::String, store(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonType::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonType::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& value) override
    {
        Offset& recent = m_recentKeys[std::hash<std::string>()(value) % m_recentKeys.size()];
        if (m_tree.textAt(recent) != value)
            recent = store(value);
        m_key = recent;
        return true;
    }
    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        throw FileError(lineAndColumn(m_source, std::max<std::size_t>(bytesRead, 1) - 1),
                        causeOf(error));
    }

private:
    Offset store(const std::string& text)
    {
        const auto offset = static_cast<Offset>(m_tree.m_strings.size());
        const auto size = static_cast<std::uint32_t>(text.size());
        m_tree.m_strings.append(reinterpret_cast<const char*>(&size), sizeof size).append(text);
        return offset;
    }

    bool add(JsonType type, double number = 0)
    {
        std::deque<Node>& nodes = m_tree.m_nodes;
        if (nodes.size() == mostValues)
            throw FileError(Message::tr("the file holds more than the limit of %1 JSON values")
                                .arg(mostValues));
        if (!m_open.empty())
            ++m_open.back()->number;
        nodes.push_back(Node{number, std::exchange(m_key, 0),
                             static_cast<std::uint32_t>(nodes.size() + 1), type});
        return true;
    }

    bool open(JsonType type)
    {
        add(type);
        m_open.push_back(&m_tree.m_nodes.back());
        return true;
    }

    bool close()
    {
        m_open.back()->end = static_cast<std::uint32_t>(m_tree.m_nodes.size());
        m_open.pop_back();
        return true;
    }

    JsonTree& m_tree;
    std::string_view m_source;
    std::vector<Node*> m_open;
    Offset m_key = 0;
    std::array<Offset, 256> m_recentKeys{}; ///< By their hash. Most keys come again and again.
};

JsonTree::JsonTree(std::string_view bytes)
{
    if (bytes.size() > limits::fileBytes)
        throw FileError(Message::tr("the file is larger than the limit of 64 MiB"));
    std::string text = decodeText(bytes);
    if (trimmed(text).empty())
        throw FileError(Message::tr("the file is empty"));
    mend(text);
    Builder builder(*this, text);
    constexpr bool strict = true;
    constexpr bool ignoreComments = true;
#if defined(__wasm__)
    [[clang::always_inline]] // Only then are the readers of binary formats left out of the page.
#endif
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, strict,
                              ignoreComments);
    refuseDuplicateKeys();
}

JsonValue JsonTree::root() const
{
    return {this, 0};
}

void JsonTree::refuseDuplicateKeys() const
{
    std::vector<std::string_view> keys;
    for (std::uint32_t index = 0; index < m_nodes.size(); ++index) {
        const JsonValue object(this, index);
        if (object.type() != JsonType::Object)
            continue;
        keys.clear();
        for (const JsonValue member : object)
            keys.push_back(member.key());
        std::ranges::sort(keys);
        if (const auto twice = std::ranges::adjacent_find(keys); twice != keys.end())
            object.fail(Message::tr("duplicate key %1").arg(inQuotes(*twice)));
    }
}

std::string JsonValue::place() const
{
    std::string path;
    for (JsonValue at = m_tree->root(); at.m_index != m_index;) {
        int position = 0;
        Iterator child = at.begin();
        for (; (*child).node().end <= m_index; ++child)
            ++position;
        const std::string_view name = (*child).key();
        const bool plain = !name.empty() && name.size() < 40 && std::ranges::all_of(name, isLetter);
        if (at.type() == JsonType::Array)
            path += '[' + std::to_string(position) + ']';
        else if (plain)
            path.append(path.empty() ? "" : ".").append(name);
        else
            path += '[' + inQuotes(name) + ']';
        at = *child;
    }
    return path.empty() ? Message::tr("top level") : path;
}

std::string placeOfFirstComment(std::string_view bytes)
{
    if (bytes.find('/') == std::string_view::npos)
        return {};
    const std::string text = decodeText(bytes);
    for (std::size_t at = 0; at < text.size();
         at = text[at] == '"' ? endOfString(text, at) : at + 1) {
        if (text[at] == '/')
            return lineAndColumn(text, at);
    }
    return {};
}

} // namespace ringbrick
