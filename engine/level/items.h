#pragma once

#include <array>
#include <string_view>

namespace ringbrick {

struct ItemName {
    std::string_view name; ///< As a brick's `drop` spells it.
    std::string_view mark; ///< Stands for it on a brick.
};

/// The usual drops. A brick may name any other, for the designer's own game.
constexpr std::array<ItemName, 13> itemNames = {{
    {"points", "$"},
    {"life", "+1"},
    {"wide", "W"},
    {"narrow", "N"},
    {"slow", "Sl"},
    {"fast", "F"},
    {"multiball", "M"},
    {"sticky", "St"},
    {"pierce", "P"},
    {"bomb", "B"},
    {"laser", "L"},
    {"shield", "Sh"},
    {"random", "?"},
}};

} // namespace ringbrick
