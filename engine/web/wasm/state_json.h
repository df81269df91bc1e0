#pragma once

#include "engine/geometry/vec2.h"
#include "engine/json/json_writer.h"
#include "engine/level/own_items.h"

// The parts that the library's replies share.

namespace ringbrick {

/// JavaScript reads it as Infinity.
constexpr auto endlessJson = "1e999";

template <class Things, class Describe>
std::string listOf(const Things& things, const Describe& describe)
{
    JsonWriter list = JsonWriter::list();
    for (const auto& thing : things)
        list.item(describe(thing).oneLine());
    return list.oneLine();
}

inline JsonWriter at(Vec2 point)
{
    return JsonWriter::object().number("x", point.x).number("y", point.y);
}

/// Adds the members of `ItemLook`.
inline JsonWriter withLookOf(const ItemSort& item, JsonWriter json = JsonWriter::object())
{
    const ItemInfo& info = infoOf(item.effect);
    return json.text("name", item.name)
        .text("color", colorText(item.color))
        .text("mark", item.mark)
        .text("effect", info.name)
        .member("harmful", info.isHarmful ? "true" : "false");
}

} // namespace ringbrick
