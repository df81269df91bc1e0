#pragma once

#include "engine/level/motion.h"
#include "engine/level/quantity.h"

namespace ringbrick {

/// How game JSON's coordinates follow from a level's.
struct GameSpace {
    bool isFlipped = false; ///< y runs up.
    Vec2 origin;
    double unit = 1;

    double scaled(double distance) const { return distance / unit; }
    Vec2 placed(Vec2 point) const
    {
        return {scaled(point.x - origin.x), scaled(isFlipped ? origin.y - point.y : point.y)};
    }
    Vec2 shifted(Vec2 offset) const
    {
        return {scaled(offset.x), scaled(isFlipped ? 0 - offset.y : offset.y)};
    }
    /// In radians.
    double turned(double degrees) const;
    /// An amount, which has no direction to mirror.
    double converted(double amount, Unit measure) const;
};

/// With curves, pauses and the way back all worked out, so that a game needs little code for them.
std::string gameGroupsJson(const Groups& groups, const GameSpace& space);

} // namespace ringbrick
