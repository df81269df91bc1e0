#include "editor/canvas/ghost_painter.h"

#include "editor/document/level_objects.h"
#include "editor/document/selection.h"
#include "editor/tools/stamp_picture.h"

#include <QPainter>

namespace ringbrick {

void drawGhost(QPainter& painter, const Viewport& viewport, const QRectF& visible,
               const Pack* ghost, double time)
{
    if (!ghost)
        return;
    painter.save();
    painter.setOpacity(0.55);
    // A brick's edge reaches a little past it.
    drawStamp(painter, viewport, visible.marginsAdded(QMarginsF() + 2), *ghost, time);
    painter.restore();
}

Bounds ghostBounds(const Pack* ghost, double time)
{
    return ghost ? boundsOfAll(ghost->levels.at(0), time) : Bounds();
}

} // namespace ringbrick
