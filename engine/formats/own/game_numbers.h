#pragma once

#include "engine/json/game_motion.h"
#include "engine/json/object_reader.h"

namespace ringbrick {

/// The number with the fewest decimals that is near `estimate` and passes `isRight`; or else the
/// estimate. It undoes the rounding of a conversion, so that 30° comes back as 30.
template <class Test>
double simplestNear(double estimate, const Test& isRight)
{
    double scale = 1;
    for (int decimals = 0; decimals <= 15; ++decimals, scale *= 10) {
        if (const double rounded = std::round(estimate * scale) / scale; isRight(rounded))
            return rounded + 0.0;
    }
    for (const double towards : {estimate, -infinity, infinity}) {
        if (const double next = std::nextafter(estimate, towards); isRight(next))
            return next + 0.0;
    }
    return estimate + 0.0;
}

/// Of any size that a conversion may have given it.
double readGameNumber(JsonValue value);
/// Fails at `where` unless `number`, in the level's own units, is within the limits.
double withinLimits(double number, Quantity quantity, JsonValue where);

/// Reads the numbers of game JSON as those of the level that it was written from.
struct GameNumbers {
    GameSpace space;

    /// An amount, which has no direction.
    double amount(JsonValue value, Quantity quantity) const;
    /// Clockwise degrees.
    double turn(JsonValue value, Quantity quantity) const;
    /// With a `height`, the top left corner of a box.
    Vec2 place(JsonValue x, JsonValue y, double height = 0) const;
    // Each as [x, y].
    Vec2 place(JsonValue pair) const;
    Vec2 offset(JsonValue pair) const;
};

/// The two members of [x, y].
std::pair<JsonValue, JsonValue> readGamePair(JsonValue pair);

template <class Owner>
Quantity quantityOf(NumberFields<Owner> fields, std::string_view key)
{
    return std::ranges::find(fields, key, &FieldText::key)->quantity;
}

} // namespace ringbrick
