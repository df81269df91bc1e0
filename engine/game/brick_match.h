#pragma once

#include "engine/physics/world.h"

namespace ringbrick {

/// For each brick of an edited level, the one that it was before the edit, or −1. Each world comes
/// with the number of its designed blocks; the rest are places to grow in.
///
/// A block or a ring is the one that was drawn in just its place. Where some have moved and none
/// was added or removed, it is the one with its index. A slot is the one that covered its middle.
std::vector<int> matchBricks(const World& edited, int editedBlocks, const World& earlier,
                             int earlierBlocks);

} // namespace ringbrick
