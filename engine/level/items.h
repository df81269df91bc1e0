#pragma once

#include "engine/level/kind.h"
#include "engine/level/quantity.h"
#include "engine/level/translatable.h"

#include <algorithm>
#include <array>
#include <span>

namespace ringbrick {

/// An effect: a row of `effectTable`. The usual items have names here, and effectNamed() gives the
/// rest. Programs hold these numbers, so a new one goes last.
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

/// The number that says how strong an effect is.
struct ItemAmount {
    const char* label = nullptr; ///< Null for an effect that has none.
    double usual = 0;
    Quantity quantity;
};

struct ItemInfo {
    Item item = Item::Points;
    std::string_view
        name; ///< As an `effect`, or a usual item's `drop`, spells it; also names its icon.
    const char* label;
    std::string_view mark; ///< Stands for it on a brick in the editor.
    Color color;
    int seconds = 0; ///< How long it lasts; 0 for one that acts at once.
    Tint tints = Tint::Nothing;
    std::optional<Item> cancels;
    bool isHarmful = false; ///< Bots do not fetch it.
    ItemAmount amount;
    const char* help = nullptr;
};

constexpr std::array<ItemInfo, 13> itemTable = {{
    {.item = Item::Points,
     .name = "points",
     .label = translatable("Item", "Points"),
     .mark = "$",
     .color = {0xd9, 0xa4, 0x14},
     .amount = {translatable("Effect", "Points"), 500, {Unit::Count, 0, 1'000'000'000}},
     .help = translatable("Effect", "Adds to the score.")},
    {.item = Item::Life,
     .name = "life",
     .label = translatable("Item", "Life"),
     .mark = "+1",
     .color = {0xe0, 0x4f, 0x8f},
     .amount = {translatable("Effect", "Lives"), 1, {Unit::Count, 1, 999}},
     .help = translatable("Effect", "Gives more lives.")},
    {.item = Item::Wide,
     .name = "wide",
     .label = translatable("Item", "Wide"),
     .mark = "W",
     .color = {0x2f, 0xa5, 0x5a},
     .seconds = 20,
     .tints = Tint::Paddle,
     .cancels = Item::Narrow,
     .amount = {translatable("Effect", "Width"), 1.5, {Unit::Factor, 0.1, 10}},
     .help = translatable("Effect", "Widens the paddle.")},
    {.item = Item::Narrow,
     .name = "narrow",
     .label = translatable("Item", "Narrow"),
     .mark = "N",
     .color = {0xc9, 0x35, 0x3b},
     .seconds = 12,
     .tints = Tint::Paddle,
     .cancels = Item::Wide,
     .isHarmful = true,
     .amount = {translatable("Effect", "Width"), 0.65, {Unit::Factor, 0.1, 10}},
     .help = translatable("Effect", "Narrows the paddle.")},
    {.item = Item::Slow,
     .name = "slow",
     .label = translatable("Item", "Slow"),
     .mark = "Sl",
     .color = {0x1f, 0x9e, 0x9e},
     .seconds = 15,
     .cancels = Item::Fast,
     .amount = {translatable("Effect", "Speed"), 0.7, {Unit::Factor, 0.1, 10}},
     .help = translatable("Effect", "Slows the ball.")},
    {.item = Item::Fast,
     .name = "fast",
     .label = translatable("Item", "Fast"),
     .mark = "F",
     .color = {0xc9, 0x35, 0x3b},
     .seconds = 10,
     .tints = Tint::Ball,
     .cancels = Item::Slow,
     .isHarmful = true,
     .amount = {translatable("Effect", "Speed"), 1.35, {Unit::Factor, 0.1, 10}},
     .help = translatable("Effect", "Speeds the ball up.")},
    {.item = Item::Multiball,
     .name = "multiball",
     .label = translatable("Item", "Multiball"),
     .mark = "M",
     .color = {0x3e, 0x7b, 0xe8},
     .amount = {translatable("Effect", "Balls"), 3, {Unit::Count, 2, 9}},
     .help = translatable("Effect", "Splits each ball.")},
    {.item = Item::Sticky,
     .name = "sticky",
     .label = translatable("Item", "Sticky"),
     .mark = "St",
     .color = {0x7f, 0x9f, 0x1e},
     .seconds = 20,
     .tints = Tint::Paddle,
     .amount = {translatable("Effect", "Longest hold"), 3, {Unit::Seconds, 0.1, 120}},
     .help = translatable("Effect", "The paddle holds a returned ball.")},
    {.item = Item::Pierce,
     .name = "pierce",
     .label = translatable("Item", "Pierce"),
     .mark = "P",
     .color = {0x8f, 0x5c, 0xe0},
     .seconds = 6,
     .tints = Tint::Ball,
     .help = translatable("Effect", "The ball goes through bricks and soft walls.")},
    {.item = Item::Bomb,
     .name = "bomb",
     .label = translatable("Item", "Bomb"),
     .mark = "B",
     .color = {0xe8, 0x74, 0x1e},
     .seconds = 8,
     .tints = Tint::Ball,
     .amount = {translatable("Effect", "Blast reach"), blastShare, {Unit::Factor, 0.01, 100}},
     .help = translatable("Effect", "Each brick that the ball hits explodes.")},
    {.item = Item::Laser,
     .name = "laser",
     .label = translatable("Item", "Laser"),
     .mark = "L",
     .color = {0xc0, 0x45, 0xc8},
     .seconds = 8,
     .tints = Tint::Paddle,
     .amount = {translatable("Effect", "Shots a second"), 3, {Unit::Count, 1, 10}},
     .help = translatable("Effect", "Both ends of the paddle fire.")},
    {.item = Item::Shield,
     .name = "shield",
     .label = translatable("Item", "Shield"),
     .mark = "Sh",
     .color = {0x24, 0x9c, 0xd4},
     .seconds = 12,
     .help = translatable("Effect", "A floor keeps the ball in.")},
    {.item = Item::Random,
     .name = "random",
     .label = translatable("Item", "Random"),
     .mark = "?",
     .color = {0x6b, 0x75, 0x8c},
     .help = translatable("Effect", "Any of the other usual items.")},
}};

/// The effects that only a pack's own items have. Each has a unit in game/item_effects.cpp.
constexpr auto furtherEffects = std::to_array<ItemInfo>({
    {.name = "none",
     .label = translatable("Item", "Nothing"),
     .mark = "0",
     .color = {0x6b, 0x75, 0x8c},
     .help = translatable("Effect", "Does nothing.")},
    {.name = "extraBall",
     .label = translatable("Item", "Extra ball"),
     .mark = "+o",
     .color = {0x3e, 0x7b, 0xe8},
     .amount = {translatable("Effect", "Balls"), 1, {Unit::Count, 1, 26}},
     .help = translatable("Effect", "The paddle serves more balls.")},
    {.name = "gold",
     .label = translatable("Item", "Gold shower"),
     .mark = "$$",
     .color = {0xd9, 0xa4, 0x14},
     .seconds = 20,
     .amount = {translatable("Effect", "Points"), 1'000, {Unit::Count, 0, 1'000'000'000}},
     .help = translatable("Effect", "Bricks that drop nothing else drop points.")},
    {.name = "magnet",
     .label = translatable("Item", "Magnet"),
     .mark = "U",
     .color = {0x2f, 0xa5, 0x5a},
     .seconds = 20,
     .help = translatable("Effect", "Good items drift towards the paddle.")},
    {.name = "collect",
     .label = translatable("Item", "Collect"),
     .mark = "Co",
     .color = {0xe0, 0x4f, 0x8f},
     .help =
         translatable("Effect", "Takes the good items that are falling, and removes the others.")},
    {.name = "extend",
     .label = translatable("Item", "More time"),
     .mark = "T+",
     .color = {0x1f, 0x9e, 0x9e},
     .amount = {translatable("Effect", "Added time"), 7, {Unit::Seconds, 0.1, 600}},
     .help = translatable("Effect", "The items in force last longer.")},
    {.name = "reveal",
     .label = translatable("Item", "Reveal"),
     .mark = "Re",
     .color = {0x24, 0x9c, 0xd4},
     .help = translatable("Effect", "Shows all hidden bricks.")},
    {.name = "soften",
     .label = translatable("Item", "Soften"),
     .mark = "So",
     .color = {0x8f, 0x5c, 0xe0},
     .help = translatable("Effect", "Soft walls and tough bricks become plain ones.")},
    {.name = "kindle",
     .label = translatable("Item", "Kindle"),
     .mark = "Ki",
     .color = {0xe8, 0x74, 0x1e},
     .help = translatable("Effect", "The bricks beside explosive ones become explosive.")},
    {.name = "win",
     .label = translatable("Item", "Next level"),
     .mark = ">>",
     .color = {0x2f, 0xa5, 0x5a},
     .help = translatable("Effect", "Wins the level at once.")},
    {.name = "cancel",
     .label = translatable("Item", "Cancel"),
     .mark = "X",
     .color = {0x6b, 0x75, 0x8c},
     .isHarmful = true,
     .help = translatable("Effect", "Ends all items in force.")},
    {.name = "freeze",
     .label = translatable("Item", "Freeze"),
     .mark = "Fr",
     .color = {0x58, 0xb4, 0xe0},
     .seconds = 1,
     .tints = Tint::Paddle,
     .isHarmful = true,
     .help = translatable("Effect", "The paddle cannot move.")},
    {.name = "ghost",
     .label = translatable("Item", "Ghost"),
     .mark = "Gh",
     .color = {0x8a, 0x86, 0xa8},
     .seconds = 20,
     .tints = Tint::Paddle,
     .isHarmful = true,
     .help = translatable("Effect", "The paddle is gone while it stands still.")},
    {.name = "darkness",
     .label = translatable("Item", "Darkness"),
     .mark = "D",
     .color = {0x3d, 0x43, 0x58},
     .seconds = 20,
     .isHarmful = true,
     .help = translatable("Effect", "Bricks are seen only near a ball.")},
    {.name = "scatter",
     .label = translatable("Item", "Scatter"),
     .mark = "Sc",
     .color = {0xc9, 0x35, 0x3b},
     .seconds = 10,
     .tints = Tint::Ball,
     .isHarmful = true,
     .help = translatable("Effect", "The ball leaves bricks and walls in random directions.")},
    {.name = "weak",
     .label = translatable("Item", "Weak ball"),
     .mark = "We",
     .color = {0x9a, 0x7b, 0x5c},
     .seconds = 10,
     .tints = Tint::Ball,
     .isHarmful = true,
     .amount = {translatable("Effect", "Harmless hits"), 0.4, {Unit::Chance, 0, 1}},
     .help = translatable("Effect", "Some hits do no damage.")},
    {.name = "badMagnet",
     .label = translatable("Item", "Bad magnet"),
     .mark = "U!",
     .color = {0xc9, 0x35, 0x3b},
     .seconds = 20,
     .isHarmful = true,
     .help = translatable("Effect", "Harmful items drift towards the paddle.")},
    {.name = "loseLife",
     .label = translatable("Item", "Lose a life"),
     .mark = "-1",
     .color = {0xc9, 0x35, 0x3b},
     .isHarmful = true,
     .help = translatable("Effect", "Takes the balls in play, and a life.")},
});

/// The items of release 1. Only these answer to a drop's name; a level without a drop table draws
/// from them, and Random from those before it. A further effect stays out, or stored levels would
/// play differently.
constexpr int usualItemCount = static_cast<int>(Item::Random) + 1;

/// Every effect, at its number.
inline constexpr auto effectTable = [] {
    std::array<ItemInfo, itemTable.size() + furtherEffects.size()> all{};
    std::ranges::copy(furtherEffects, std::ranges::copy(itemTable, all.begin()).out);
    for (std::size_t row = itemTable.size(); row < all.size(); ++row)
        all[row].item = static_cast<Item>(row);
    return all;
}();

constexpr const ItemInfo& infoOf(Item item)
{
    return effectTable[static_cast<std::size_t>(item)];
}
static_assert(std::ranges::all_of(effectTable, [](const ItemInfo& info) {
    return &infoOf(info.item) == &info;
}));

/// A name that is no effect's does not compile.
consteval Item effectNamed(std::string_view name)
{
    return std::ranges::find(effectTable, name, &ItemInfo::name)->item;
}

/// Null for a name of the designer's own.
constexpr const ItemInfo* findItem(std::string_view name)
{
    for (const ItemInfo& info : std::span(effectTable).first(usualItemCount)) {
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
