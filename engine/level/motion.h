#pragma once

#include "engine/geometry/vec2.h"
#include "engine/level/curve.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ringbrick {

enum class MotionType { Path, Orbit, Spin, Swing };

struct PathPoint {
    Vec2 offset;
    double pause = 0; ///< Seconds, each time that it is reached. They are part of the period.

    bool operator==(const PathPoint&) const = default;
};

/// How a group carries its bricks from where they are drawn. It runs on an angle, in degrees, of
/// `phase` + k · `spread` + rate() · time, where k is a block's place among the group's own.
struct Motion {
    MotionType type = MotionType::Path;
    double period = 4; ///< Seconds. A spin has none.
    double phase = 0;
    double spread = 0;

    // A path.
    std::vector<PathPoint> points;
    bool closed = false; ///< Once round in a period, or else there and back.
    bool ease = false;
    bool smooth = false;

    // An orbit. A second radius below 0 goes round the other way.
    Vec2 radii;
    double tilt = 0;

    // A spin or a swing.
    Vec2 pivot;
    double spin = 0;  ///< Degrees a second.
    double angle = 0; ///< How far a swing goes to each side.

    bool turns() const { return type == MotionType::Spin || type == MotionType::Swing; }
    /// Degrees a second.
    double rate() const { return type == MotionType::Spin ? spin : 360 / period; }
    /// Of one period of a path.
    double pausedSeconds() const;
    /// Straight from point to point, and back to the first if it is closed.
    double pathLength() const;

    bool operator==(const Motion&) const = default;
};

/// Bricks that belong together. They follow its motion first, then its parent's, and so on up.
struct Group {
    std::string parent; ///< Empty for none.
    std::optional<Motion> motion;
    // These two hold for its children too, and change nothing in play.
    bool locked = false;
    bool hiddenInEditor = false;
    std::optional<Curve> curve;
    // Each names a group, or is empty. They hold for its children too.
    std::string after; ///< Its bricks are absent until that one is cleared.
    std::string until; ///< Its bricks vanish when that one is cleared.

    bool operator==(const Group&) const = default;
};

using Groups = std::map<std::string, Group, std::less<>>;

} // namespace ringbrick
