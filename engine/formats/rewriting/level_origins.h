#pragma once

#include "engine/level/pack.h"

namespace ringbrick {

/// For each level of `edited`, the level of `original` that it is or has grown from; nothing for a
/// new one. No level is the origin of two. A pack does not record this, so it goes by likeness:
/// the same bricks, then the same name, then the most bricks in common, then the same place.
std::vector<std::optional<int>> levelOrigins(const Pack& edited, const Pack& original);

} // namespace ringbrick
