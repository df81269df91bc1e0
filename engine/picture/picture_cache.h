#pragma once

#include "engine/geometry/shapes.h"
#include "engine/scene/themes.h"

#include <QImage>

// A pack's pictures, ready to draw. Each result is kept for the next call, from any thread. A
// picture that cannot be decoded is clear; checkPictures() is what reports it.

namespace ringbrick {

/// At its own size, unless it is pixel art.
QImage shownPicture(const Picture& picture);
QImage stretchedPicture(const Picture& picture, QSize size);

/// A size in which to keep a picture that is drawn this large, so that zooming seldom needs
/// another.
QSize keptSizeFor(QSizeF pixels);

/// The part of it that covers an arena of that shape, toned for play. It has at most `size` pixels.
QImage backdropPicture(const Picture& picture, const ThemeStyle& style, Vec2 arena, QSize size);

/// The bounds of a ring's slot that stands straight above the origin.
Bounds uprightSlotBounds(const RingShape& ring);
/// Bent along such a slot. It fills those bounds.
QImage bentPicture(const Picture& picture, const RingShape& ring, QSize size);

} // namespace ringbrick
