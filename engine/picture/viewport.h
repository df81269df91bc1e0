#pragma once

#include "engine/picture/qt_geometry.h"

namespace ringbrick {

/// Maps level coordinates to logical pixels.
struct Viewport {
    double scale = 1; ///< Pixels per unit.
    Vec2 offset;      ///< Where the level's origin falls.

    /// Shows all of `subject`, centred in `area`.
    static Viewport fitting(const Bounds& subject, const QRectF& area)
    {
        const double scale = std::max(
            std::min(area.width() / subject.size().x, area.height() / subject.size().y), 1e-9);
        return {scale, fromQt(area.center()) - subject.center() * scale};
    }

    QPointF toScreen(Vec2 point) const { return toQt(point * scale + offset); }
    QRectF toScreen(const Bounds& bounds) const
    {
        return {toScreen(bounds.min), toScreen(bounds.max)};
    }
    Vec2 toLevel(QPointF pixel) const { return (fromQt(pixel) - offset) / scale; }
    Bounds toLevel(const QRectF& area) const
    {
        return {toLevel(area.topLeft()), toLevel(area.bottomRight())};
    }

    bool operator==(const Viewport&) const = default;
};

} // namespace ringbrick
