#pragma once

#include "engine/formats/tiled/map.h"
#include "engine/level/block.h"

namespace ringbrick::tiled {

/// Gives a block, which has the thing's box and properties, the shape that is nearest to the
/// thing's, and tells if that is not the same. False for a polygon with no area.
bool takeShape(Block& block, const Thing& thing, Conversion& conversion);

} // namespace ringbrick::tiled
