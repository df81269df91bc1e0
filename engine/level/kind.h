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

/// An explosion usually reaches this share of its brick's thickness: the bricks next to it, and no
/// further.
constexpr double blastShare = 0.75;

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
    bool optional = false; ///< Neither a win nor a group waits for it.
    bool soft = false;     ///< A piercing ball breaks it all the same. Implies `indestructible`.
    bool scatters = false;
    bool grows = false;
    bool portal = false;            ///< Implies `indestructible`.
    int healsTo = 0;                ///< The hits that it regenerates to, if more than `hits`.
    double blastReach = blastShare; ///< In thicknesses of the brick.
    double bumper = 1;              ///< Factor on the speed of a ball that leaves it.
    std::string picture;            ///< One of the pack's; empty for none.

    bool isWall() const { return indestructible || soft || portal; }
    /// Whether a win, or a group that it is in, waits for it.
    bool isNeeded() const { return !isWall() && !optional; }
    int mostHits() const { return healsTo > hits ? healsTo : hits; }
    bool operator==(const Kind&) const = default;
};

} // namespace ringbrick
