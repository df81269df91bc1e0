#pragma once

#include "engine/web/wasm/brick_ids.h"

namespace ringbrick {

// What does not change in play, as JSON in the terms of ringbrick.d.ts.

/// The pack's names, kinds, items and pictures, and each level's settings.
std::string packSummary(const Pack& pack);
/// What each brick of a pack's one level is, by its id; those that may grow too.
std::string brickDescriptions(const Pack& pack, const BrickIds& ids);

} // namespace ringbrick
