#pragma once

#include "engine/formats/format.h"

#include <QImage>

namespace ringbrick {

/// Decodes a picture of any format that Qt knows. Throws FileError, before decoding one past the
/// limit.
QImage readPicture(std::string_view bytes);

/// A pack of one level that shows the picture in bricks. What is transparent is empty.
Pack mosaicOf(const QImage& picture, const Mosaic& mosaic);

} // namespace ringbrick
