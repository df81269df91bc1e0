#pragma once

#include "engine/picture/level_painter.h"

#include <QImage>

namespace ringbrick {

/// The bricks of the pack's first level alone, as they stand at `time`. `visible` is in pixels.
void drawStamp(QPainter& painter, const Viewport& viewport, const QRectF& visible,
               const Pack& stamp, double time);

/// Its bricks, as large as fits `size` logical pixels.
QImage stampPicture(const Pack& stamp, QSize size, double pixelRatio);

} // namespace ringbrick
