#pragma once

#include "engine/analysis/effort.h"
#include "engine/analysis/layout.h"

namespace ringbrick {

/// The bricks, in rising order, that share more than a sliver with another at some time.
std::vector<int> findOverlaps(const Layout& layout, Effort& effort);

} // namespace ringbrick
