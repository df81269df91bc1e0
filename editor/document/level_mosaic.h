#pragma once

#include "engine/formats/pictures/mosaic.h"

namespace ringbrick {

/// The picture as bricks for that level, clear of its paddle. Blocks stand on its grid, whose cells
/// are divided evenly where the size asks for more than fit. It has no bricks if nothing is opaque.
Pack mosaicFor(const LevelSettings& level, const QImage& picture, const Mosaic& mosaic);

} // namespace ringbrick
