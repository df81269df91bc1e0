#pragma once

#include "engine/geometry/tidy.h"
#include "engine/level/pack.h"

// Keeps edited values within what the reader accepts. Where two values conflict, the one that was
// just changed from `before` wins.

namespace ringbrick {

void conform(Block& block);
void conform(Ring& ring, const Ring& before, const Arena& arena);
void conform(LevelSettings& settings);
void conform(Motion& motion);
void conform(Curve& curve);
void conform(Group& group);

} // namespace ringbrick
