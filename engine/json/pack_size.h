#pragma once

#include "engine/level/pack.h"

// The most bytes that writePack() can spend on each. The writer itself works them out, far quicker
// than it writes.

namespace ringbrick {

std::size_t bytesAtMost(const Block& block);
std::size_t bytesAtMost(const Ring& ring);
std::size_t bytesAtMost(const Kind& kind);
std::size_t bytesAtMost(const LevelSettings& settings);
std::size_t bytesAtMost(const Level& level);
std::size_t bytesAtMost(const PackInfo& info);
std::size_t bytesAtMost(const Pack& pack);

} // namespace ringbrick
