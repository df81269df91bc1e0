#pragma once

#include "engine/analysis/effort.h"
#include "engine/analysis/layout.h"

namespace ringbrick {

/// Where the indestructible bricks of these turning rings shut out the centre of a ball at every
/// moment. A gate that the ball fits through opens the whole circle, as it comes round to every
/// place.
std::vector<Band> ringBarriers(const Layout& layout, std::span<const int> rings, double ballRadius,
                               Effort& effort);

} // namespace ringbrick
