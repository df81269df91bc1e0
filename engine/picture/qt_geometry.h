#pragma once

#include "engine/geometry/shapes.h"
#include "engine/level/kind.h"

#include <QColor>
#include <QRectF>

// Between the engine's plain values and Qt's.

namespace ringbrick {

inline QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}
inline QRectF toQt(const Bounds& bounds)
{
    return {toQt(bounds.min), toQt(bounds.max)};
}
constexpr QColor toQt(Color color)
{
    return {color.red, color.green, color.blue};
}
inline QString toQt(const std::string& text)
{
    return QString::fromStdString(text);
}
inline Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

inline Color fromQt(const QColor& color)
{
    return {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
            static_cast<std::uint8_t>(color.blue())};
}

inline QColor faded(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace ringbrick
