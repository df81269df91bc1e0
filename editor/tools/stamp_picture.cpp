#include "editor/tools/stamp_picture.h"

#include "editor/document/level_objects.h"
#include "editor/document/selection.h"
#include "engine/picture/board_painter.h"

#include <QPainter>

namespace ringbrick {

void drawStamp(QPainter& painter, const Viewport& viewport, const QRectF& visible,
               const Pack& stamp, double time)
{
    const Level& level = stamp.levels.at(0);
    const LevelBodies bodies(level);
    const PosedLevel posed(level, bodies, time);
    BoardPainter parts(painter, viewport, visible, stamp, level);
    Selection seen = Selection::everythingIn(level);
    std::erase_if(seen.blocks,
                  [&](int index) { return !parts.isVisible(posed.box(index).bounds()); });
    parts.drawBricks(posed, KindIndex(stamp.kinds), seen.blocks, seen.rings,
                     Stacks(posed, seen.blocks, viewport, visible.size()));
}

QImage stampPicture(const Pack& stamp, QSize size, double pixelRatio)
{
    constexpr double margin = 4;
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(toQt(styleOf(stamp.levels.at(0).face.over(stamp.face)).floor));
    const QRectF area(QPointF(), size);
    QPainter painter(&image);
    drawStamp(painter,
              Viewport::fitting(boundsOfAll(stamp.levels.at(0)),
                                area.marginsRemoved(QMarginsF() + margin)),
              area, stamp, 0);
    return image;
}

} // namespace ringbrick
