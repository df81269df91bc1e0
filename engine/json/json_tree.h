#pragma once

#include "engine/text/file_error.h"
#include "engine/text/message.h"

#include <cstdint>
#include <cstring>
#include <deque>
#include <string_view>

namespace ringbrick {

enum class JsonType : std::uint8_t { Null, Boolean, Number, String, Array, Object };

class JsonValue;

/// Parsed JSON as people save it: UTF-8 or UTF-16, with comments and trailing commas. Members keep
/// their order, and a value takes 16 bytes.
class JsonTree {
public:
    /// Throws FileError for bad syntax, a duplicate key or input past a limit.
    explicit JsonTree(std::string_view bytes);

    JsonValue root() const;

private:
    friend class JsonValue;
    class Builder;

    /// Of a text in `m_strings`, where its size stands first. The empty one is at 0.
    using Offset = std::uint32_t;

    /// In document order, so that a container is followed by its descendants.
    struct Node {
        double number = 0; ///< For a container, how many children it has; for a string, its Offset.
        Offset key = 0;
        std::uint32_t end : 29; ///< The node after its last descendant.
        JsonType type : 3;
    };

    std::string_view textAt(Offset offset) const
    {
        std::uint32_t size = 0;
        std::memcpy(&size, &m_strings[offset], sizeof size);
        return {&m_strings[offset + sizeof size], size};
    }
    void refuseDuplicateKeys() const;

    std::deque<Node> m_nodes;
    std::string m_strings;
};

/// The line and column of the first comment in JSON that parses; empty when it has none.
std::string placeOfFirstComment(std::string_view bytes);

/// A value in a JsonTree, which must outlive it. Iterating gives its elements or members.
class JsonValue {
public:
    class Iterator {
    public:
        Iterator(const JsonTree* tree, std::uint32_t index) : m_tree(tree), m_index(index) {}
        JsonValue operator*() const { return {m_tree, m_index}; }
        void operator++() { m_index = m_tree->m_nodes[m_index].end; }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonTree* m_tree;
        std::uint32_t m_index;
    };

    JsonValue(const JsonTree* tree, std::uint32_t index) : m_tree(tree), m_index(index) {}

    JsonType type() const { return node().type; }
    std::string_view key() const { return m_tree->textAt(node().key); }
    std::string_view text() const
    {
        return type() == JsonType::String
                   ? m_tree->textAt(static_cast<JsonTree::Offset>(node().number))
                   : std::string_view();
    }
    double number() const { return node().number; }
    int size() const { return static_cast<int>(node().number); }
    Iterator begin() const { return {m_tree, m_index + 1}; }
    Iterator end() const { return {m_tree, node().end}; }

    /// A path such as `levels[1].rings[0].inner`. Slow, so meant for messages.
    std::string place() const;
    [[noreturn]] void fail(const std::string& cause) const { throw FileError(place(), cause); }

private:
    const JsonTree::Node& node() const { return m_tree->m_nodes[m_index]; }

    const JsonTree* m_tree;
    std::uint32_t m_index;
};

} // namespace ringbrick
