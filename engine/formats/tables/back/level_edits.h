#pragma once

#include "engine/formats/tables/back/rewrite.h"

namespace ringbrick::tables {

struct LevelEdits {
    Splices splices;
    std::vector<int> bricks; ///< Of each level that the file will have.
};

/// Changes, adds, removes and reorders the file's levels, with their names and numbers.
/// `origins` is as levelOrigins() gives it.
LevelEdits levelEdits(const Rewrite& rewrite, std::span<const std::optional<int>> origins);

} // namespace ringbrick::tables
