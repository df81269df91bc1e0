#pragma once

#include "engine/formats/tiled/layer_choice.h"

namespace ringbrick::tiled {

/// Lists the layers in `source`, says which were taken and where the classes came from, and warns
/// of a layer that was left though it could hold bricks. `taken` has those that were read for
/// bricks, or gave walls.
void reportLayers(Map& map, std::span<const Take> takes, const std::set<const Layer*>& taken,
                  bool isOurs, Source& source, Conversion& conversion);

} // namespace ringbrick::tiled
