#pragma once

#include "engine/analysis/layout.h"

#include <stop_token>

namespace ringbrick {

/// The bricks, in rising order, that share more than a sliver with another at some time.
std::vector<int> findOverlaps(const Layout& layout, const std::stop_token& stop);

} // namespace ringbrick
