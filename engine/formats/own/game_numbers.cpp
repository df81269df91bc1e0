#include "engine/formats/own/game_numbers.h"

namespace ringbrick {
namespace {

/// What `convert` turns into `value`.
template <class Convert>
double unconverted(JsonValue value, double estimate, Quantity quantity, const Convert& convert)
{
    const double written = readGameNumber(value);
    return withinLimits(
        simplestNear(estimate, [&](double number) { return convert(number) == written; }), quantity,
        value);
}

} // namespace

double readGameNumber(JsonValue value)
{
    constexpr double largest = 1e15;
    return readNumber(value, {Unit::Factor, -largest, largest});
}

double withinLimits(double number, Quantity quantity, JsonValue where)
{
    if (number < quantity.min)
        where.fail(Message::tr("%1 is below the limit of %2").arg(number, quantity.min));
    if (number > quantity.max)
        where.fail(Message::tr("%1 is above the limit of %2").arg(number, quantity.max));
    return number;
}

std::pair<JsonValue, JsonValue> readGamePair(JsonValue pair)
{
    if (pair.type() != JsonType::Array || pair.size() != 2)
        pair.fail(Message::tr("expected a point as [x, y]"));
    auto second = pair.begin();
    ++second;
    return {*pair.begin(), *second};
}

double GameNumbers::amount(JsonValue value, Quantity quantity) const
{
    const auto convert = [&](double number) { return space.converted(number, quantity.unit); };
    if (convert(1) == 1)
        return readNumber(value, quantity);
    return unconverted(value, readGameNumber(value) / convert(1), quantity, convert);
}

double GameNumbers::turn(JsonValue value, Quantity quantity) const
{
    return unconverted(value, readGameNumber(value) / space.turned(1), quantity,
                       [this](double degrees) { return space.turned(degrees); });
}

Vec2 GameNumbers::place(JsonValue x, JsonValue y, double height) const
{
    const Quantity limit = coordinateQuantity();
    if (!space.isFlipped)
        return {readNumber(x, limit), readNumber(y, limit)};
    return {unconverted(x, space.origin.x + readGameNumber(x) * space.unit, limit,
                        [&](double left) { return space.placed({left, 0}).x; }),
            unconverted(y, space.origin.y - readGameNumber(y) * space.unit - height, limit,
                        [&](double top) { return space.placed({0, top + height}).y; })};
}

Vec2 GameNumbers::place(JsonValue pair) const
{
    const auto [x, y] = readGamePair(pair);
    return place(x, y);
}

Vec2 GameNumbers::offset(JsonValue pair) const
{
    const auto [x, y] = readGamePair(pair);
    const Vec2 lengths{amount(x, coordinateQuantity()), amount(y, coordinateQuantity())};
    return {lengths.x, space.isFlipped ? 0 - lengths.y : lengths.y};
}

} // namespace ringbrick
