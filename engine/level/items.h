#pragma once

#include "engine/level/kind.h"
#include "engine/level/translatable.h"

#include <algorithm>
#include <array>
#include <span>

namespace ringbrick {

/// In the order of `itemTable`. Programs hold these numbers, so a new one goes last.
enum class Item {
    Points,
    Life,
    Wide,
    Narrow,
    Slow,
    Fast,
    Multiball,
    Sticky,
    Pierce,
    Bomb,
    Laser,
    Shield,
    Random
};

/// What takes an item's colour while it lasts.
enum class Tint { Nothing, Paddle, Ball };

struct ItemInfo {
    Item item;
    std::string_view name; ///< As a brick's `drop` spells it; also names its icon.
    const char* label;
    std::string_view mark; ///< Stands for it on a brick in the editor.
    Color color;
    int seconds = 0; ///< How long it lasts; 0 for one that acts at once.
    Tint tints = Tint::Nothing;
    std::optional<Item> cancels;
    bool isHarmful = false; ///< Bots do not fetch it.
};

constexpr std::array<ItemInfo, 13> itemTable = {{
    {Item::Points, "points", translatable("Item", "Points"), "$", {0xd9, 0xa4, 0x14}},
    {Item::Life, "life", translatable("Item", "Life"), "+1", {0xe0, 0x4f, 0x8f}},
    {Item::Wide,
     "wide",
     translatable("Item", "Wide"),
     "W",
     {0x2f, 0xa5, 0x5a},
     20,
     Tint::Paddle,
     Item::Narrow},
    {Item::Narrow,
     "narrow",
     translatable("Item", "Narrow"),
     "N",
     {0xc9, 0x35, 0x3b},
     12,
     Tint::Paddle,
     Item::Wide,
     true},
    {Item::Slow,
     "slow",
     translatable("Item", "Slow"),
     "Sl",
     {0x1f, 0x9e, 0x9e},
     15,
     Tint::Nothing,
     Item::Fast},
    {Item::Fast,
     "fast",
     translatable("Item", "Fast"),
     "F",
     {0xc9, 0x35, 0x3b},
     10,
     Tint::Ball,
     Item::Slow,
     true},
    {Item::Multiball, "multiball", translatable("Item", "Multiball"), "M", {0x3e, 0x7b, 0xe8}},
    {Item::Sticky,
     "sticky",
     translatable("Item", "Sticky"),
     "St",
     {0x7f, 0x9f, 0x1e},
     20,
     Tint::Paddle},
    {Item::Pierce,
     "pierce",
     translatable("Item", "Pierce"),
     "P",
     {0x8f, 0x5c, 0xe0},
     6,
     Tint::Ball},
    {Item::Bomb, "bomb", translatable("Item", "Bomb"), "B", {0xe8, 0x74, 0x1e}, 8, Tint::Ball},
    {Item::Laser, "laser", translatable("Item", "Laser"), "L", {0xc0, 0x45, 0xc8}, 8, Tint::Paddle},
    {Item::Shield, "shield", translatable("Item", "Shield"), "Sh", {0x24, 0x9c, 0xd4}, 12},
    {Item::Random, "random", translatable("Item", "Random"), "?", {0x6b, 0x75, 0x8c}},
}};

/// The items of release 1. Only these answer to a drop's name; a level without a drop table draws
/// from them, and Random from those before it. A later item stays out, or stored levels would play
/// differently.
constexpr int usualItemCount = static_cast<int>(Item::Random) + 1;

constexpr const ItemInfo& infoOf(Item item)
{
    return itemTable[static_cast<std::size_t>(item)];
}

static_assert(std::ranges::all_of(itemTable, [](const ItemInfo& info) {
    return &infoOf(info.item) == &info;
}));

/// Null for a name of the designer's own.
constexpr const ItemInfo* findItem(std::string_view name)
{
    for (const ItemInfo& info : std::span(itemTable).first(usualItemCount)) {
        if (info.name == name)
            return &info;
    }
    return nullptr;
}

/// A name of the designer's own plays as points.
constexpr Item itemNamed(std::string_view name)
{
    return findItem(name) ? findItem(name)->item : Item::Points;
}

} // namespace ringbrick
