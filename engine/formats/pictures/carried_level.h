#pragma once

#include "engine/formats/format.h"

#include <QImage>

// An exported picture carries its level as a pack, with a digest of what it shows. So it opens as
// that level for as long as nobody has drawn on it.

namespace ringbrick {

/// To be saved as PNG.
QImage imageCarrying(const QImage& picture, const Pack& pack, const Level& level,
                     Conversion& conversion);
/// Nothing if it has none, or shows something else by now.
std::optional<Pack> levelCarriedBy(const QImage& picture, Conversion& conversion);

QByteArray svgCarrying(QByteArray drawing, const Pack& pack, const Level& level,
                       Conversion& conversion);
/// Throws FileError if it has none, or shows other bricks by now.
Pack levelCarriedBySvg(Source& source, Conversion& conversion);

} // namespace ringbrick
