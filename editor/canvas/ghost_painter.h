#pragma once

#include "engine/picture/level_painter.h"

// For a preview's ghost, which may be null.

namespace ringbrick {

void drawGhost(QPainter& painter, const Viewport& viewport, const QRectF& visible,
               const Pack* ghost, double time);
Bounds ghostBounds(const Pack* ghost, double time);

} // namespace ringbrick
