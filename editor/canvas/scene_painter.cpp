#include "editor/canvas/scene_painter.h"

#include "editor/canvas/ghost_painter.h"
#include "editor/canvas/guide_painter.h"
#include "editor/canvas/motion_painter.h"
#include "editor/canvas/plot_painter.h"
#include "engine/picture/board_colors.h"

#include <QPainter>
#include <QPicture>

namespace ringbrick {
namespace {

// In pixels.

constexpr double handleSize = 7;

} // namespace

ScenePainter::ScenePainter(QPainter& painter, const Viewport& viewport, const QRect& visible,
                           const ToolContext& context)
    : m_painter(painter), m_viewport(viewport), m_visible(visible), m_context(context),
      m_level(context.level()), m_shown(context.shown()),
      m_parts(painter, viewport, QRectF(visible).adjusted(-overhang, -overhang, overhang, overhang),
              context.document.pack(), m_level),
      m_blocks(context.blocksNear(viewport.toLevel(QRectF(visible).adjusted(-1, -1, 1, 1)))),
      m_stacks(m_shown, m_blocks, viewport, visible.size())
{
}

void ScenePainter::draw(const Preview& preview, const std::vector<Vec2>& aimPath,
                        const Overlays& overlays)
{
    m_painter.fillRect(m_visible, toQt(m_parts.look().style().surround));
    m_parts.drawFloor(m_context.snap);
    overlays.tracing.draw(m_painter, m_viewport, m_level.arena);
    drawGuides(m_painter, m_viewport, m_visible, m_context);
    drawCross(m_level.arena.center(), 5, QPen(faded(boardColors::quietText, 150), 1));
    m_parts.drawEdges();
    // The paddle is under the bricks, so that one in its way shows.
    m_parts.drawServe();
    drawBricks();
    OverlayPainter overlay(m_painter, m_viewport, m_visible, m_shown, m_stacks);
    overlay.drawFindings(overlays, {m_blocks, m_context.document.ringsShown()});
    drawEdged([&](ScenePainter& scene) {
        scene.drawOutlines(
            m_context.document.selection(),
            QPen(m_parts.look().style().isLight ? QColor(0x1a, 0x6c, 0xff) : Qt::white, 2));
        scene.drawBlasts();
        OverlayPainter(scene.m_painter, m_viewport, m_visible, m_shown, m_stacks)
            .drawFlawed(overlays.flawed);
        MotionPainter(scene.m_painter, m_viewport, scene.m_parts, m_context).draw();
        scene.drawAimPath(aimPath);
    });
    PlotPainter(m_painter, m_viewport, m_context).draw();
    drawGhost(m_painter, m_viewport, m_visible, preview.ghost.get(), m_context.time);
    drawEdged([&](ScenePainter& scene) { scene.drawPreview(preview); });
    overlay.drawCallouts(overlays.callouts);
    drawHandles(preview);
}

void ScenePainter::drawEdged(const std::function<void(ScenePainter&)>& draw)
{
    if (!m_parts.look().style().isLight) {
        draw(*this);
        return;
    }
    // Recorded first, so that only what it touches costs any time.
    QPicture recording;
    QPainter recorder(&recording);
    ScenePainter recorded(recorder, m_viewport, m_visible, m_context);
    draw(recorded);
    recorder.end();
    const QRect area = recording.boundingRect().marginsAdded(QMargins() + 3) &
                       m_visible.marginsAdded(QMargins() + 2);
    if (recording.boundingRect().isNull() || area.isEmpty())
        return;

    const double ratio = m_painter.device()->devicePixelRatio();
    QImage lines(area.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    lines.setDevicePixelRatio(ratio);
    lines.fill(Qt::transparent);
    QPainter painter(&lines);
    painter.translate(-area.topLeft());
    ScenePainter layer(painter, m_viewport, m_visible, m_context);
    draw(layer);
    painter.end();

    QImage edge = lines;
    painter.begin(&edge);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(edge.rect(), faded(boardColors::surround, 150));
    painter.end();
    for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        m_painter.drawImage(area.topLeft() + way, edge);
    m_painter.drawImage(area.topLeft(), lines);
}

void ScenePainter::drawBricks()
{
    const std::vector<int> rings = m_context.rings();
    for (const int index : rings) {
        if (!m_stacks.hidesRing(index))
            drawRingGuides(index);
    }
    const KindIndex kinds(m_context.document.pack().kinds);
    if (m_context.document.stageIndex())
        m_parts.drawBricks(m_shown, kinds, m_blocks, rings, m_stacks);
    else
        m_parts.drawAllStages(m_shown, kinds, m_blocks, rings, m_stacks);
}

/// How far the selected blocks' explosions reach.
void ScenePainter::drawBlasts()
{
    constexpr std::size_t mostBlasts = 20;
    const std::vector<int>& selected = m_context.document.selection().blocks;
    if (selected.empty() || selected.size() > mostBlasts)
        return;
    const KindIndex kinds(m_context.document.pack().kinds);
    for (const int index : selected) {
        const Block& block = m_level.blocks[index];
        if (!kinds.at(block.kind).explosive)
            continue;
        const Box box = m_shown.box(index);
        const double reach =
            block.outlineIn(box).thickness() * kinds.at(block.kind).blastReach * m_viewport.scale;
        m_painter.strokePath(m_parts.outline(block, box),
                             QPen(QColor(0xff, 0x8c, 0x38, 60), 2 * reach, Qt::SolidLine,
                                  Qt::RoundCap, Qt::RoundJoin));
    }
}

void ScenePainter::drawAimPath(const std::vector<Vec2>& path)
{
    const double radius = std::max(m_level.ballRadius() * m_viewport.scale, 2.0);
    m_painter.setBrush(Qt::NoBrush);
    for (int index = 0; index < std::ssize(path); ++index) {
        const QPointF point = m_viewport.toScreen(path[index]);
        m_painter.setPen(QPen(faded(boardColors::ball, 255 - 20 * index), 1.5));
        m_painter.drawEllipse(point, radius, radius);
        if (index == 0)
            m_parts.drawBall(path[0], m_level.ballRadius());
        else
            m_painter.drawLine(m_viewport.toScreen(path[index - 1]), point);
    }
}

void ScenePainter::drawRingGuides(int index)
{
    const Ring& ring = m_level.rings[index];
    const RingShape shape = m_shown.ring(index);
    if (!m_parts.isVisible(shape.bounds()))
        return;
    for (const auto& [slot, brick] : ring.overrides) {
        if (!brick)
            m_painter.strokePath(
                m_parts.outline(shape, slot, m_context.time, 1),
                QPen(faded(boardColors::quietText, m_parts.look().style().isLight ? 200 : 70), 1));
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
        const Box box = m_shown.box(index);
        if (!m_stacks.hidesBlock(index) && m_parts.isVisible(box.bounds()))
            m_painter.strokePath(m_parts.outline(m_level.blocks[index], box), pen);
    }
    for (const int index : objects.rings) {
        const RingShape ring = m_shown.ring(index);
        m_painter.strokePath(m_parts.bandOutline(ring), pen);
        drawCross(ring.center, 5, QPen(pen.color(), 1));
    }
}

void ScenePainter::drawPreview(const Preview& preview)
{
    const QPen accent(boardColors::accent, 1.5);
    drawOutlines(preview.outlined, accent);
    m_painter.setPen(preview.ink == Ink::Erase ? QPen(boardColors::exit, 1.5) : accent);
    const KindIndex kinds(m_context.moreKinds.empty() ? std::span<const Kind>()
                                                      : m_context.document.pack().kinds);
    const auto fill = [&](const QPainterPath& shape, std::string_view name) {
        const Kind* own = kinds.find(name);
        const QColor color = preview.ink == Ink::Kind ? toQt((own ? *own : m_context.kind()).color)
                                                      : toQt(m_parts.look().floor());
        m_painter.setBrush(preview.ink == Ink::Drop ? QBrush() : faded(color, 170));
        m_painter.drawPath(shape);
    };
    for (const Block& block : preview.targets.blocks)
        fill(m_parts.outline(block, block.box(), 0.75), block.kind);
    for (const BrickRef brick : preview.targets.bricks) {
        const auto own = preview.targets.kinds.find(brick);
        fill(m_parts.outline(m_shown, brick, 0.75),
             own == preview.targets.kinds.end() ? std::string_view() : own->second);
    }
    for (const std::vector<Vec2>& line : preview.lines)
        drawGuideLine(line);

    if (preview.band) {
        m_painter.setPen(QPen(boardColors::accent, 1));
        m_painter.setBrush(faded(boardColors::accent, 35));
        m_painter.drawRect(m_viewport.toScreen(*preview.band));
    }
    for (const Vec2 point : preview.crosshairs)
        drawCross(point, 9, accent);
}

/// Light on dark, so that it shows over any brick.
void ScenePainter::drawGuideLine(const std::vector<Vec2>& line)
{
    QPolygonF points;
    for (const Vec2 point : line)
        points.append(m_viewport.toScreen(point));
    for (const QPen& pen :
         {QPen(faded(boardColors::surround, 110), 3), QPen(boardColors::accent, 1.2)}) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(points);
    }
}

void ScenePainter::drawHandles(const Preview& preview)
{
    m_painter.setPen(QPen(boardColors::surround, 1));
    m_painter.setBrush(Qt::white);
    for (const Vec2 grip : preview.grips) {
        const QPointF corner =
            m_viewport.toScreen(grip).toPoint() - QPointF(handleSize, handleSize) / 2;
        m_painter.drawRoundedRect(QRectF(corner, QSizeF(handleSize, handleSize)), 1.5, 1.5);
    }
    m_painter.setBrush(boardColors::accent);
    for (const Vec2 knob : preview.knobs)
        m_painter.drawEllipse(m_viewport.toScreen(knob), handleSize * 0.7, handleSize * 0.7);
    m_painter.setPen(QPen(boardColors::accent, 1.5));
    m_painter.setBrush(boardColors::surround);
    for (const Vec2 bud : preview.buds)
        m_painter.drawEllipse(m_viewport.toScreen(bud), handleSize / 2, handleSize / 2);
}

void ScenePainter::drawCross(Vec2 point, double arm, const QPen& pen)
{
    const QPointF center = m_viewport.toScreen(point);
    m_painter.setPen(pen);
    m_painter.drawLine(center - QPointF(arm, 0), center + QPointF(arm, 0));
    m_painter.drawLine(center - QPointF(0, arm), center + QPointF(0, arm));
}

Bounds ScenePainter::areaOf(const Preview& preview, const ToolContext& context)
{
    const PosedLevel shown = context.shown();
    Bounds area = preview.outlined.boundsIn(shown).united(preview.band.value_or(Bounds()));
    area = area.united(ghostBounds(preview.ghost.get(), context.time));
    for (const Block& block : preview.targets.blocks)
        area = area.united(block.box().bounds());
    for (const BrickRef brick : preview.targets.bricks)
        area = area.united(shown.boundsOf(brick));
    const auto include = [&area](const std::vector<Vec2>& points) {
        for (const Vec2 point : points)
            area = area.united({point, point});
    };
    for (const auto* points : {&preview.grips, &preview.knobs, &preview.buds, &preview.crosshairs})
        include(*points);
    std::ranges::for_each(preview.lines, include);
    return area;
}

} // namespace ringbrick
