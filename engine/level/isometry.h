#pragma once

#include "engine/level/level.h"
#include "engine/level/motion.h"

namespace ringbrick {

/// A left-right mirroring, if any, and then a turn, both about `center`.
struct Isometry {
    Vec2 center;
    bool mirrored = false;
    double degrees = 0;

    static Isometry leftRight(Vec2 center) { return {center, true, 0}; }
    static Isometry topBottom(Vec2 center) { return {center, true, 180}; }

    Vec2 of(Vec2 point) const;
    /// A block that ends up upright has no angle.
    Block of(Block block) const;
    /// A mirrored ring spins the other way, so that it stays the mirror image as it turns.
    Ring of(Ring ring, const Arena& arena) const;
    /// What keeps the images of its bricks the images at every moment.
    Motion of(Motion motion) const;
    Group of(Group group) const;
};

/// A polygon's points after a mirroring, if any, and the quarter turns nearest to `degrees`, in a
/// box that stays as it is.
std::vector<Vec2> turnedInBox(std::vector<Vec2> points, double degrees, bool mirrored = false);

} // namespace ringbrick
