#pragma once

#include "engine/level/pack.h"

#include <QImage>

namespace ringbrick {

/// Throws FileError, with the cause, for one that is damaged or has too many pixels.
QImage decodePicture(const Picture& picture);

/// Throws FileError, with the place and cause, unless all of the pack's pictures can be decoded.
void checkPictures(const PackInfo& pack);

/// Any picture file that Qt reads, shrunk to at most `longestSide` pixels and until it is within
/// the limit of bytes. A PNG or JPEG that fits already is kept as it is. Throws FileError.
Picture storedPicture(const QByteArray& file, int longestSide);
Picture storedImage(const QImage& image, int longestSide);

} // namespace ringbrick
