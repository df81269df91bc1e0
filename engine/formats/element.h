#pragma once

#include "engine/formats/span.h"
#include "engine/json/json_tree.h"

#include <optional>

namespace ringbrick {

/// Names and values, packed into one string, as a map may have a million.
class Attributes {
public:
    Attributes() = default;
    Attributes(std::initializer_list<std::pair<std::string_view, std::string_view>> all);

    void add(std::string_view key, std::string_view value);
    /// The first of that name.
    std::optional<std::string_view> find(std::string_view key) const;
    void shrink() { m_packed.shrink_to_fit(); }

private:
    std::string m_packed; ///< Each text with a zero byte after it.
};

/// An element of an XML document, or a part of a JSON one that stands for it.
struct Element {
    std::string name;
    Attributes attributes;
    std::string text;
    std::vector<Element> children;
    int line = 0;
    std::optional<JsonValue> origin; ///< In place of the line.
    // Only of XML.
    Span span;   ///< With its tags.
    Span inside; ///< Between them; empty, at the end of `span`, for `<a/>`.

    std::optional<std::string_view> find(std::string_view key) const
    {
        return attributes.find(key);
    }
    /// Null when there is none.
    const Element* child(std::string_view childName) const;
    /// Empty when there is none.
    std::string attribute(std::string_view key) const;
    double number(std::string_view key, double usual = 0) const;
    /// For a count or an index, which must be whole and within the bounds.
    std::int64_t whole(std::string_view key, std::int64_t least, std::int64_t most,
                       std::int64_t usual = 0) const;

    /// Slow, so meant for messages.
    std::string place() const;
    [[noreturn]] void fail(const std::string& cause) const { throw FileError(place(), cause); }
};

/// Adds up a document's elements, before memory is spent on them.
class ElementTally {
public:
    /// Says which limit is now passed, if one is.
    std::optional<Message> add(std::size_t attributes);

private:
    std::size_t m_elements = 0;
    std::size_t m_attributes = 0;
};

} // namespace ringbrick
