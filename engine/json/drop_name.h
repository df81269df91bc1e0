#pragma once

#include "engine/json/text.h"
#include "engine/level/items.h"

namespace ringbrick {

/// The usual items are keywords; any other name is kept as it is spelt.
inline std::string dropName(std::string_view text)
{
    const auto* usual = std::ranges::find_if(
        itemTable, [&](const ItemInfo& info) { return looselyEqual(text, info.name); });
    return std::string(usual == itemTable.end() ? trimmed(text) : usual->name);
}

} // namespace ringbrick
