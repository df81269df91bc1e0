#pragma once

#include "engine/level/pack.h"

namespace ringbrick {

/// For each portal, by BrickOrder, the other one of its pair. Those of one kind pair up in their
/// order, and one that is left over has −1.
std::map<int, int> portalPartners(const Level& level, const KindIndex& kinds);

} // namespace ringbrick
