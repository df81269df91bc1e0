#pragma once

#include "engine/level/level.h"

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
};

/// Which copies the tools make of whatever they do, about the arena's centre.
struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;
    int folds = 1;

    /// Each different one once, without the identity.
    std::vector<Isometry> copies(Vec2 center) const;

    bool operator==(const Symmetry&) const = default;
};

} // namespace ringbrick
