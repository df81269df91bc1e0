#pragma once

#include "engine/level/isometry.h"

namespace ringbrick {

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
