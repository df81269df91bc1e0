#pragma once

#include <string>

// What the names in other people's maps mean. A word counts where it starts, as in "my_paddle" and
// "MyPaddle" alike.

namespace ringbrick::tiled {

/// What something is in the game.
enum class Part {
    Brick, ///< It says so.
    Wall,
    Unknown,
    Other, ///< A paddle, ball, marker or scenery.
};

Part partNamed(const std::string& name);
/// As "steel", which is mostly unbreakable, but may only be hard.
bool namesMetal(const std::string& name);
bool namesUnbreakable(const std::string& name);
bool namesSolid(const std::string& name);
bool namesShadow(const std::string& name);
/// As "brick" or "Block 12", which tells no kind from another.
bool isGenericName(const std::string& name);

/// What a property's name comes to: "hitpoints" for "Hit_Points", "health" for "stats.brickHealth".
/// Empty for a member of something that is not the brick itself, as "drop.score".
std::string plainKey(const std::string& key);

} // namespace ringbrick::tiled
