#pragma once

#include <cstdint>
#include <string_view>

namespace ringbrick {

/// Bytes of a file's text, as lenientText() gives it.
struct Span {
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    Span() = default;
    Span(std::size_t first, std::size_t end)
        : from(static_cast<std::uint32_t>(first)), to(static_cast<std::uint32_t>(end))
    {
    }
    /// `part` must be a view into `text`.
    static Span of(std::string_view part, std::string_view text)
    {
        const auto first = static_cast<std::size_t>(part.data() - text.data());
        return {first, first + part.size()};
    }

    std::size_t size() const { return to - from; }
    bool isEmpty() const { return from == to; }
    bool contains(Span other) const { return from <= other.from && other.to <= to; }
    std::string_view in(std::string_view text) const { return text.substr(from, size()); }

    bool operator==(const Span&) const = default;
};

} // namespace ringbrick
