#pragma once

#include <QImage>

#include <optional>

namespace ringbrick {

/// The colour that most likely means no brick in opaque pixel art, if one does. `cells` has a pixel
/// for each cell, and `gapColor` is what lies between them.
std::optional<QRgb> backgroundOf(const QImage& cells, std::optional<QRgb> gapColor);

} // namespace ringbrick
