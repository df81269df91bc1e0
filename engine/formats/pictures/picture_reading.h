#pragma once

#include "engine/formats/format.h"

#include <QImage>

namespace ringbrick {

/// The level that it carries; else its cells, if it is pixel art; else a mosaic of it.
Pack levelsOfPicture(const QImage& picture, Source& source, Conversion& conversion);

/// The level that it carries, unless the options ask for its pixels.
std::optional<Pack> exportedLevelOf(const QImage& picture, const ImportOptions& options,
                                    Conversion& conversion);

/// Whatever it shows.
Pack mosaicOfPicture(const QImage& picture, Source& source, Conversion& conversion);

} // namespace ringbrick
