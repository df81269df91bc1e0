#pragma once

#include "engine/analysis/effort.h"
#include "engine/analysis/pinches.h"

namespace ringbrick {

/// What can be got at without items, once every breakable brick in the way is gone. Both lists go
/// by brick number, and err only towards yes.
struct Reach {
    std::vector<bool> touched;   ///< By the ball. Not worked out for every indestructible brick.
    std::vector<bool> breakable; ///< By the ball or a chain of explosions.
};

Reach findReach(const Layout& layout, std::span<const Pinch> pinches, Effort& effort);

} // namespace ringbrick
