#pragma once

#include "engine/formats/element.h"

namespace ringbrick::tiled {

/// The `count` tile numbers that `holder` has as text or children. `coding` has the attributes that
/// say how. Never decompresses more than that many.
std::vector<std::uint32_t> readTileData(const Element& holder, const Element& coding,
                                        std::size_t count);

} // namespace ringbrick::tiled
