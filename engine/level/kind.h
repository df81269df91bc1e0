#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace ringbrick {

/// The designer's own values, carried into exports.
using PropertyValue = std::variant<bool, double, std::string>;
using Properties = std::map<std::string, PropertyValue>;

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Color&) const = default;
};

/// Reads "#rrggbb" or "#rgb", with or without the "#".
std::optional<Color> parseColor(std::string_view text);

/// "#rrggbb" in lower case.
std::string colorText(Color color);

/// A named sort of brick in a pack's palette.
struct Kind {
    std::string name;
    Color color;
    int hits = 1;
    int score = 50;
    bool indestructible = false;
    bool explosive = false;
    bool hidden = false;
    double regenerates = 0;   ///< Seconds per hit regained; 0 is never.
    bool staysBroken = false; ///< It regenerates only while it stands.
    Properties properties;

    bool operator==(const Kind&) const = default;
};

} // namespace ringbrick
