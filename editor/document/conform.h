#pragma once

#include "engine/level/pack.h"

// Keeps edited values within what the reader accepts. Where two values conflict, the one that was
// just changed from `before` wins.

namespace ringbrick {

void conform(Block& block);
void conform(Ring& ring, const Ring& before, const Arena& arena);
void conform(LevelSettings& settings);

/// `value` without the noise of arithmetic, so that files say 0.3 and not 0.30000000000000004.
double tidied(double value);
Vec2 tidied(Vec2 point);

} // namespace ringbrick
