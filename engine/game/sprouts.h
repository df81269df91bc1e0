#pragma once

#include "engine/level/pack.h"

namespace ringbrick {

/// The places that a level's growing bricks can fill. A world is fixed, so each is a brick from the
/// start, and lies dormant. Numbers are those of BrickOrder in `level`.
struct Sprouts {
    /// With further blocks after its own, and the empty slots beside growing ones filled.
    Level level;
    std::vector<int> dormant;
    /// For each growing brick, the bricks in the places around it: dormant ones, or the level's
    /// own.
    std::map<int, std::vector<int>> around;

    /// Nothing for a level where nothing grows.
    static std::optional<Sprouts> of(const Level& level, std::span<const Kind> kinds);
};

} // namespace ringbrick
