#pragma once

#include "engine/formats/pictures/pixel_art.h"

namespace ringbrick {

/// The picture that `art` was read from, with the levels of `pack`. Only cells that differ from
/// `original` are painted, and a picture with a palette keeps it.
QImage repainted(const QImage& picture, const PixelArt& art, const Pack& pack, const Pack& original,
                 Conversion& conversion);

} // namespace ringbrick
