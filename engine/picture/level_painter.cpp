#include "engine/picture/level_painter.h"

#include "engine/game/paddle.h"
#include "engine/geometry/polygon.h"
#include "engine/picture/board_colors.h"
#include "engine/picture/brick_marks.h"

#include <QPainter>
#include <numeric>
#include <utility>

namespace ringbrick {
namespace {

// Sizes in pixels.
constexpr double seam = 0.6; ///< Left bare round a brick, so that flush ones can be told apart.
constexpr double roomForShape = 4; ///< A smaller one shows no shape, and is drawn as its box.
constexpr double roomForEdge = 7;  ///< A smaller brick is a plain patch of colour.

double insetFor(double room)
{
    return std::min(seam, room / 10) + (room < roomForEdge ? 0 : 0.5); // Half of the edge's line.
}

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
    : m_painter(painter), m_viewport(viewport),
      m_visible(viewport.toLevel(visible.adjusted(-2, -2, 2, 2))),
      m_near(m_visible.grown(length(m_visible.size()) / 4 + 8 / viewport.scale))
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void LevelPainter::drawFloor(const LevelSettings& level)
{
    m_painter.fillPath(outline(level.arena), boardColors::floorOf(level));
}

void LevelPainter::drawEdges(const Arena& arena)
{
    const QRectF frame = m_viewport.toScreen(arena.bounds());
    const double thickness = std::clamp(std::min(frame.width(), frame.height()) / 120, 1.0, 4.0);
    QColor exitColor = boardColors::exit;
    exitColor.setAlpha(150);
    const QPen exitPen(exitColor, std::max(thickness / 3, 1.0), Qt::SolidLine, Qt::FlatCap);
    if (arena.isRound()) {
        m_painter.strokePath(outline(arena), exitPen);
        return;
    }
    m_painter.setPen(exitPen);
    m_painter.drawLine(frame.bottomLeft(), frame.bottomRight());
    const QRectF walls = frame.adjusted(-thickness / 2, -thickness / 2, thickness / 2, 0);
    m_painter.setPen(
        QPen(boardColors::wall, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(
        QPolygonF({walls.bottomLeft(), walls.topLeft(), walls.topRight(), walls.bottomRight()}));
}

void LevelPainter::drawBlock(const Block& block, const Box& box, const Kind& kind)
{
    const double room = 2 * std::min(box.half.x, box.half.y) * m_viewport.scale;
    const bool isSpeck = room < roomForShape &&
                         2 * std::max(box.half.x, box.half.y) * m_viewport.scale < 3 * roomForShape;
    if (block.shape != BlockShape::Box && !isSpeck) {
        const ConvexShape shape = block.outlineIn(inPixels(box));
        drawBrick(pathOf(shape, insetFor(shape.thickness())), shape.thickness(), kind);
        if (shape.thickness() >= roomForEdge)
            drawBrickMarks(m_painter, shape, kind, block.drop);
        return;
    }
    if (room < roomForEdge && box.axis == Vec2{1, 0}) {
        // Whole pixels are many times faster, and at this size sharper too.
        m_painter.setRenderHint(QPainter::Antialiasing, room < 2);
        m_painter.fillRect(
            m_viewport.toScreen(box.bounds()).adjusted(0, 0, room < 3 ? 0 : -1, room < 3 ? 0 : -1),
            toQt(kind.color));
        m_painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    drawBrick(outline(box, insetFor(room)), room, kind);
    drawMarks(box, kind, block.drop);
}

void LevelPainter::drawRing(const Ring& ring, const RingShape& shape, const KindIndex& kinds,
                            double time)
{
    if (!isVisible(shape.bounds()))
        return;
    if (const auto brick = shape.isDisc() ? ring.brickAt(0) : std::nullopt) {
        drawBlock({.drop = brick->drop, .shape = BlockShape::Round},
                  {shape.center, {shape.outer, shape.outer}}, kinds.at(brick->kind));
        return;
    }
    const double thickness = ring.outer - ring.inner;
    const double halfArc = shape.halfWidth() * radiansPerDegree * ring.outer;
    const double room =
        std::min(thickness, halfArc * (1 + ring.inner / ring.outer)) * m_viewport.scale;
    const double reach = thickness / 2 + halfArc;
    for (int slot = 0; slot < ring.count; ++slot) {
        const Vec2 center = shape.slotCenter(slot, time);
        if (!isVisible(Bounds::around(center, {reach, reach})))
            continue;
        if (const auto brick = ring.brickAt(slot)) {
            const Kind& kind = kinds.at(brick->kind);
            drawBrick(outline(shape, slot, time, insetFor(room)), room, kind);
            drawMarks({center,
                       {thickness / 2, halfArc * (1 + ring.inner / ring.outer) / 2},
                       direction(shape.slotAngle(slot, time))},
                      kind, brick->drop);
        }
    }
}

void LevelPainter::drawBrick(const QPainterPath& shape, double room, const Kind& kind)
{
    const QColor color = toQt(kind.color);
    m_painter.fillPath(shape, color);
    if (room < roomForEdge)
        return;
    const auto lightened = [](int channel) { return channel + (255 - channel) * 3 / 10; };
    m_painter.strokePath(
        shape,
        QPen(QColor(lightened(color.red()), lightened(color.green()), lightened(color.blue())), 1));
}

void LevelPainter::drawMarks(const Box& box, const Kind& kind, const std::string& drop)
{
    // Marks stay upright, so on a turned brick they have less room.
    const Vec2 size = box.half * (2 * m_viewport.scale);
    const double across = std::min(size.x / std::abs(box.axis.x), size.y / std::abs(box.axis.y));
    drawBrickMarks(m_painter, m_viewport.toScreen(box.center), {across, std::min(size.x, size.y)},
                   kind, drop);
}

void LevelPainter::drawBricks(const PosedLevel& posed, const KindIndex& kinds,
                              std::span<const int> blocks, std::span<const int> rings,
                              const Stacks& stacks)
{
    const Level& level = posed.level();
    for (const int index : rings) {
        if (!stacks.hidesRing(index))
            drawRing(level.rings[index], posed.ring(index), kinds, posed.time());
    }
    for (const int index : blocks) {
        if (!stacks.hidesBlock(index))
            drawBlock(level.blocks[index], posed.box(index), kinds.at(level.blocks[index].kind));
    }
}

void LevelPainter::drawServe(const LevelSettings& level)
{
    const Paddle paddle(level);
    m_painter.fillPath(paddle.isRound() ? outline(paddle.arc(), 0, 0) : outline(paddle.box()),
                       boardColors::paddle);
    drawBall(paddle.servePoint(), level.ballRadius());
}

void LevelPainter::drawBall(Vec2 center, double radius)
{
    QPainterPath path;
    addCircle(path, m_viewport.toScreen(center), radius * m_viewport.scale);
    m_painter.fillPath(path, boardColors::ball);
}

void LevelPainter::drawLevel(const Level& level, const KindIndex& kinds)
{
    drawFloor(level);
    drawEdges(level.arena);
    const LevelBodies bodies(level);
    const PosedLevel posed(level, bodies, 0);
    std::vector<int> rings(level.rings.size());
    std::iota(rings.begin(), rings.end(), 0);
    std::vector<int> blocks;
    for (int index = 0; index < std::ssize(level.blocks); ++index) {
        if (isVisible(posed.box(index).bounds()))
            blocks.push_back(index);
    }
    drawBricks(posed, kinds, blocks, rings,
               Stacks(posed, blocks, m_viewport, m_viewport.toScreen(m_visible).size()));
    drawServe(level);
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

QImage levelPicture(const Level& level, const KindIndex& kinds, QSize size, double pixelRatio)
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(boardColors::surround);
    const QRectF area(QPointF(), size);
    const double margin = std::min(area.width(), area.height()) / 40;
    QPainter painter(&image);
    const Viewport viewport =
        Viewport::fitting(level.arena.bounds(), area.adjusted(margin, margin, -margin, -margin));
    LevelPainter(painter, viewport, area).drawLevel(level, kinds);
    return image;
}

} // namespace ringbrick
