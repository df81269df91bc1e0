#include "editor/canvas/scene_painter.h"

#include "engine/picture/board_colors.h"

#include <QPainter>

namespace ringbrick {
namespace {

// In pixels.
constexpr double closestGridLines = 5;
constexpr double handleSize = 7;

QColor faded(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace

ScenePainter::ScenePainter(QPainter& painter, const Viewport& viewport, const QRect& visible,
                           const ToolContext& context)
    : m_painter(painter), m_viewport(viewport), m_visible(visible), m_context(context),
      m_level(context.level()),
      m_parts(painter, viewport, QRectF(visible).adjusted(-overhang, -overhang, overhang, overhang))
{
}

void ScenePainter::draw(const Preview& preview)
{
    m_painter.fillRect(m_visible, boardColors::surround);
    m_parts.drawFloor(m_level.arena);
    if (m_context.snap)
        drawGrid();
    drawCross(m_level.arena.center(), 5, QPen(faded(boardColors::quietText, 150), 1));
    m_parts.drawEdges(m_level.arena);
    for (const Ring& ring : m_level.rings)
        drawRingGuides(ring);
    m_parts.drawBricks(m_level, KindIndex(m_context.document.pack().kinds));
    m_parts.drawServe(m_level);
    drawOutlines(m_context.document.selection(), QPen(Qt::white, 2));
    drawPreview(preview);
}

void ScenePainter::drawGrid()
{
    const Bounds area = m_viewport.toLevel(QRectF(m_visible).adjusted(-1, -1, 1, 1))
                            .intersected(m_level.arena.bounds());
    if (area.isEmpty())
        return;
    const double ratio = m_painter.device()->devicePixelRatio();
    QList<QLineF> lines;
    for (const bool upright : {true, false}) {
        const auto across = upright ? &Vec2::x : &Vec2::y;
        const auto along = upright ? &Vec2::y : &Vec2::x;
        double pitch = upright ? m_level.gridWidth() : m_level.gridHeight();
        while (pitch * m_viewport.scale < closestGridLines)
            pitch *= 2;
        for (auto line = static_cast<std::int64_t>(std::ceil(area.min.*across / pitch));
             static_cast<double>(line) * pitch <= area.max.*across; ++line) {
            Bounds ends = area;
            ends.min.*across = ends.max.*across = static_cast<double>(line) * pitch;
            if (m_level.arena.isRound()) {
                const double halfChord = std::sqrt(
                    std::max(square(m_level.arena.radius) - square(ends.min.*across), 0.0));
                ends.min.*along = std::max(ends.min.*along, -halfChord);
                ends.max.*along = std::min(ends.max.*along, halfChord);
            }
            if (!ends.isEmpty())
                lines.append({m_viewport.toScreen(ends.min), m_viewport.toScreen(ends.max)});
        }
    }
    // Whole device pixels in a solid colour stay crisp, and meet without a seam between repaints.
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen(boardColors::floor.lighter(ratio > 1.4 ? 160 : 140), 0));
    m_painter.drawLines(lines);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void ScenePainter::drawRingGuides(const Ring& ring)
{
    const RingShape shape = ring.shape(m_level.arena);
    if (!m_parts.isVisible(shape.bounds()))
        return;
    for (const auto& [slot, brick] : ring.overrides) {
        if (!brick)
            m_painter.strokePath(m_parts.outline(shape, slot, 0, 1),
                                 QPen(faded(boardColors::quietText, 70), 1));
    }
    if (ring.spin != 0)
        drawSpinArrow(shape);
}

void ScenePainter::drawSpinArrow(const RingShape& ring)
{
    constexpr double standOff = 7;
    constexpr double arrowLength = 34;
    const double radius = ring.outer * m_viewport.scale + standOff;
    const double sweep =
        std::copysign(std::min(arrowLength / radius / radiansPerDegree, 70.0), ring.spin);
    const auto pointAt = [&](double share) {
        return m_viewport.toScreen(ring.center) +
               toQt(direction(-45 + sweep * (share - 0.5)) * radius);
    };
    QPainterPath arrow(pointAt(0));
    for (int piece = 1; piece <= 8; ++piece)
        arrow.lineTo(pointAt(piece / 8.0));
    const Vec2 back = normalized(fromQt(pointAt(0.85) - pointAt(1))) * 6;
    arrow.moveTo(pointAt(1) + toQt(rotated(back, direction(32))));
    arrow.lineTo(pointAt(1));
    arrow.lineTo(pointAt(1) + toQt(rotated(back, direction(-32))));
    m_painter.strokePath(
        arrow, QPen(boardColors::quietText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void ScenePainter::drawOutlines(const Selection& objects, const QPen& pen)
{
    for (const int index : objects.blocks) {
        const Box box = m_level.blocks[index].box();
        if (m_parts.isVisible(box.bounds()))
            m_painter.strokePath(m_parts.outline(box), pen);
    }
    for (const int index : objects.rings) {
        const RingShape ring = m_level.rings[index].shape(m_level.arena);
        m_painter.strokePath(m_parts.bandOutline(ring), pen);
        drawCross(ring.center, 5, QPen(pen.color(), 1));
    }
}

void ScenePainter::drawPreview(const Preview& preview)
{
    const QPen accent(boardColors::accent, 1.5);
    drawOutlines(preview.outlined, accent);
    m_painter.setPen(accent);
    m_painter.setBrush(faded(toQt(m_context.kind().color), 170));
    for (const Block& block : preview.blocks)
        m_painter.drawPath(m_parts.outline(block.box(), 0.75));
    for (const BrickRef brick : preview.painted)
        m_painter.drawPath(outlineOf(brick));
    m_painter.setPen(QPen(boardColors::exit, 1.5));
    m_painter.setBrush(faded(boardColors::floor, 170));
    for (const BrickRef brick : preview.erased)
        m_painter.drawPath(outlineOf(brick));

    if (preview.band) {
        m_painter.setPen(QPen(boardColors::accent, 1));
        m_painter.setBrush(faded(boardColors::accent, 35));
        m_painter.drawRect(m_viewport.toScreen(*preview.band));
    }
    if (preview.crosshair)
        drawCross(*preview.crosshair, 9, accent);
    m_painter.setPen(QPen(boardColors::surround, 1));
    m_painter.setBrush(Qt::white);
    for (const Vec2 handle : preview.handles) {
        const QPointF corner =
            m_viewport.toScreen(handle).toPoint() - QPointF(handleSize, handleSize) / 2;
        m_painter.drawRoundedRect(QRectF(corner, QSizeF(handleSize, handleSize)), 1.5, 1.5);
    }
}

void ScenePainter::drawCross(Vec2 point, double arm, const QPen& pen)
{
    const QPointF center = m_viewport.toScreen(point);
    m_painter.setPen(pen);
    m_painter.drawLine(center - QPointF(arm, 0), center + QPointF(arm, 0));
    m_painter.drawLine(center - QPointF(0, arm), center + QPointF(0, arm));
}

QPainterPath ScenePainter::outlineOf(BrickRef brick) const
{
    if (brick.isBlock())
        return m_parts.outline(m_level.blocks[brick.index].box(), 0.75);
    return m_parts.outline(m_level.rings[brick.index].shape(m_level.arena), brick.slot, 0, 0.75);
}

Bounds ScenePainter::areaOf(const Preview& preview, const Level& level)
{
    Bounds area = preview.outlined.boundsIn(level).united(preview.band.value_or(Bounds()));
    for (const Block& block : preview.blocks)
        area = area.united(block.box().bounds());
    for (const auto* bricks : {&preview.painted, &preview.erased}) {
        for (const BrickRef brick : *bricks)
            area =
                area.united(brick.isBlock() ? level.blocks[brick.index].box().bounds()
                                            : level.rings[brick.index].shape(level.arena).bounds());
    }
    for (const Vec2 handle : preview.handles)
        area = area.united({handle, handle});
    return preview.crosshair ? area.united({*preview.crosshair, *preview.crosshair}) : area;
}

} // namespace ringbrick
