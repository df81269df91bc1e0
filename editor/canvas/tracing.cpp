#include "editor/canvas/tracing.h"

#include <QPainter>

namespace ringbrick {

Tracing Tracing::of(const QImage& picture)
{
    constexpr int mostPixels = 1'600;
    QImage kept = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    kept.setDevicePixelRatio(1);
    if (std::max(kept.width(), kept.height()) > mostPixels)
        kept = kept.scaled(
            kept.size().scaled(mostPixels, mostPixels, Qt::KeepAspectRatio).expandedTo({1, 1}),
            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return {kept};
}

Bounds Tracing::boundsIn(const Arena& arena) const
{
    const Vec2 room = arena.bounds().size();
    const Vec2 pixels{1.0 * picture.width(), 1.0 * picture.height()};
    const double scale = size * std::min(room.x / pixels.x, room.y / pixels.y);
    return Bounds::around(arena.center() + Vec2{offset.x * room.x, offset.y * room.y},
                          pixels * (scale / 2));
}

void Tracing::draw(QPainter& painter, const Viewport& viewport, const Arena& arena) const
{
    if (picture.isNull())
        return;
    // Pixel art stays sharp.
    constexpr double sharpFrom = 4;
    const QRectF area = viewport.toScreen(boundsIn(arena));
    painter.save();
    painter.setOpacity(opacity);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          area.width() < sharpFrom * picture.width());
    painter.drawImage(area, picture);
    painter.restore();
}

} // namespace ringbrick
