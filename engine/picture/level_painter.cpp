#include "engine/picture/level_painter.h"

#include "engine/geometry/polygon.h"

#include <QPainter>
#include <utility>

namespace ringbrick {
namespace {

/// Adds an arc as straight pieces; Qt's own arcs stray visibly from large circles.
void addArc(QPolygonF& points, QPointF center, double radius, double from, double to)
{
    constexpr double sag = 0.05;
    const double step = std::sqrt(8 * sag / std::max(radius, 1.0)) / radiansPerDegree;
    const int pieces =
        static_cast<int>(std::clamp(std::ceil(std::abs(to - from) / step), 1.0, 4000.0));
    for (int piece = 0; piece <= pieces; ++piece)
        points.append(center + toQt(direction(from + (to - from) * piece / pieces) * radius));
}

void addClosed(QPainterPath& path, const QPolygonF& points)
{
    path.addPolygon(points);
    path.closeSubpath();
}

void addCircle(QPainterPath& path, QPointF center, double radius)
{
    QPolygonF points;
    addArc(points, center, radius, 0, 360);
    addClosed(path, points);
}

} // namespace

LevelPainter::LevelPainter(QPainter& painter, const Viewport& viewport, const QRectF& visible)
    : m_viewport(viewport), m_visible(viewport.toLevel(visible.adjusted(-2, -2, 2, 2))),
      m_near(m_visible.grown(length(m_visible.size()) / 4 + 8 / viewport.scale))
{
    painter.setRenderHint(QPainter::Antialiasing);
}

QPainterPath LevelPainter::outline(const Arena& arena) const
{
    QPainterPath path;
    if (arena.isRound())
        addCircle(path, m_viewport.toScreen(Vec2{}), arena.radius * m_viewport.scale);
    else
        path.addRect(m_viewport.toScreen(arena.bounds()));
    return path;
}

QPainterPath LevelPainter::outline(const Box& box, double inset) const
{
    const Vec2 half = box.half * m_viewport.scale - Vec2{inset, inset};
    const double rounding = std::clamp(std::min(half.x, half.y) / 4, 0.0, 2.5);
    QPainterPath path;
    path.addRoundedRect(toQt(Bounds::around({}, half)), rounding, rounding);
    const QPointF center = m_viewport.toScreen(box.center);
    return QTransform(box.axis.x, box.axis.y, -box.axis.y, box.axis.x, center.x(), center.y())
        .map(path);
}

QPainterPath LevelPainter::outline(const Block& block, const Box& box, double inset) const
{
    return block.shape == BlockShape::Box ? outline(box, inset)
                                          : pathOf(block.outlineIn(inPixels(box)), inset);
}

Box LevelPainter::inPixels(const Box& box) const
{
    return {fromQt(m_viewport.toScreen(box.center)), box.half * m_viewport.scale, box.axis};
}

QPainterPath LevelPainter::pathOf(const ConvexShape& shape, double inset) const
{
    const ConvexShape inner = shape.shrunk(inset);
    const std::size_t count = inner.corners().size();
    QPolygonF points;
    for (std::size_t index = 0; index < count; ++index) {
        const QPointF corner = toQt(inner.corners()[index]);
        if (inner.radius() == 0) {
            points.append(corner);
            continue;
        }
        const double from = angleOf(inner.normals()[(index + count - 1) % count]);
        const double turn = wrapped360(angleOf(inner.normals()[index]) - from + 90) - 90;
        addArc(points, corner, inner.radius(), from, from + (count == 1 ? 360 : turn));
    }
    // QPainter takes seconds over a huge shape.
    const QRectF near = m_viewport.toScreen(m_near);
    if (length(inner.bounds().size()) > near.width() + near.height()) {
        std::vector<Vec2> part;
        for (const QPointF point : std::exchange(points, {}))
            part.push_back(fromQt(point));
        part = clipped(clipped(part, {1, 0}, near.right()), {-1, 0}, -near.left());
        for (const Vec2 point : clipped(clipped(part, {0, 1}, near.bottom()), {0, -1}, -near.top()))
            points.append(toQt(point));
    }
    QPainterPath path;
    addClosed(path, points);
    return path;
}

QPainterPath LevelPainter::outline(const RingShape& ring, int slot, double time, double inset) const
{
    if (ring.isWhole())
        return bandOutline(ring);
    return sector(ring, ring.slotAngle(slot, time), ring.halfWidth(), inset);
}

QPainterPath LevelPainter::outline(const PosedLevel& posed, BrickRef brick, double inset) const
{
    if (!isVisible(posed.boundsOf(brick)))
        return {};
    return brick.isBlock()
               ? outline(posed.level().blocks[brick.index], posed.box(brick.index), inset)
               : outline(posed.ring(brick.index), brick.slot, posed.time(), inset);
}

QPainterPath LevelPainter::bandOutline(const RingShape& ring) const
{
    const double beyondView = 2 * length(m_near.size());
    if (length(m_near.center() - ring.center) > beyondView / 2)
        return sector(ring, angleOf(m_near.center() - ring.center), 180, 0);
    QPainterPath path;
    for (const double radius : {ring.outer, ring.inner}) {
        if (radius > 0)
            addCircle(path, m_viewport.toScreen(ring.center),
                      std::min(radius, beyondView) * m_viewport.scale);
    }
    return path;
}

QPainterPath LevelPainter::sector(const RingShape& ring, double middle, double halfWidth,
                                  double inset) const
{
    // The shape is cut to the circle round the view, since QPainter takes seconds over a huge one.
    const Vec2 toView = m_near.center() - ring.center;
    const double reach = length(m_near.size()) / 2;
    const double distance = length(toView);
    const double outer = std::min(ring.outer, distance + reach) * m_viewport.scale - inset;
    const double inner = std::max(ring.inner, distance - reach) * m_viewport.scale + inset;
    const double viewHalfAngle =
        distance > 1.5 * reach ? std::asin(reach / distance) / radiansPerDegree : 360;
    const double bearing = wrapped180(angleOf(toView) - middle);
    // A sector that could enter the view from both its ends is left whole.
    const bool cuttable = halfWidth + viewHalfAngle < 360 - std::abs(bearing);
    const double first = cuttable ? bearing - viewHalfAngle : -180;
    const double last = cuttable ? bearing + viewHalfAngle : 180;
    QPainterPath path;
    if (inner >= outer || first > halfWidth || last < -halfWidth)
        return path;

    QPolygonF points;
    for (const auto& [radius, backwards] : {std::pair{outer, false}, {inner, true}}) {
        const double half =
            radius > 0 ? std::max(halfWidth - inset / radius / radiansPerDegree, 0.0) : 0;
        const double from = middle + std::clamp(first, -half, half);
        const double to = middle + std::clamp(last, -half, half);
        addArc(points, m_viewport.toScreen(ring.center), radius, backwards ? to : from,
               backwards ? from : to);
    }
    addClosed(path, points);
    return path;
}

QPainterPath LevelPainter::circle(Vec2 center, double radius) const
{
    QPainterPath path;
    addCircle(path, m_viewport.toScreen(center), radius * m_viewport.scale);
    return path;
}

} // namespace ringbrick
