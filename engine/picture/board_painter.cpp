#include "engine/picture/board_painter.h"

#include "engine/game/paddle.h"
#include "engine/level/groups.h"
#include "engine/level/portals.h"
#include "engine/picture/picture_cache.h"
#include "engine/scene/traits.h"

#include <QPainter>
#include <numeric>

namespace ringbrick {
namespace {

// Sizes in pixels.
constexpr double seam = 0.6; ///< Left bare round a brick, so that flush ones can be told apart.
constexpr double roomForShape = 4; ///< A smaller one shows no shape, and is drawn as its box.
constexpr double roomForEdge = 7;  ///< A smaller brick is a plain patch of colour.

constexpr double smallestTile = 24; ///< Of a floor's pattern; a smaller one would be a haze.
constexpr double largestTile = 700; ///< A larger one is drawn line by line.

double edgeWidthFor(double room, const BrickPaint& paint)
{
    return room < roomForEdge ? 0 : std::clamp(room / 8, 1.0, paint.edgeWidth);
}

double insetFor(double room, const BrickPaint& paint)
{
    return std::min(seam, room / 10) + edgeWidthFor(room, paint) / 2;
}

/// With its corner at `corner`, and `side` pixels wide.
void strokeTile(QPainter& painter, const FloorTile& tile, Color ink, QPointF corner, double side)
{
    const QTransform toPixels(side, 0, 0, side, corner.x(), corner.y());
    // In a thumbnail the lines are close, so they must be faint.
    const double weight = std::min(side / 120, 1.0);
    for (const FloorTile::Stroke& stroke : tile.strokes) {
        painter.setPen(QPen(faded(toQt(ink), qRound(255 * stroke.opacity * weight)), stroke.width));
        painter.drawPolyline(toPixels.map(stroke.points));
    }
}

} // namespace

BoardPainter::BoardPainter(QPainter& painter, const Viewport& viewport, const QRectF& visible,
                           const PackInfo& pack, const LevelSettings& level)
    : LevelPainter(painter, viewport, visible), m_painter(painter), m_level(level),
      m_look(pack, level)
{
}

void BoardPainter::drawFloor(bool isUnderGrid)
{
    const QPainterPath floor = outline(m_level.arena);
    m_painter.fillPath(floor, toQt(m_look.floor()));
    const FloorPattern pattern = m_look.style().pattern;
    const bool isStraight = pattern == FloorPattern::Grid || pattern == FloorPattern::Drafting ||
                            pattern == FloorPattern::Ruled;
    if (const Picture* backdrop = m_look.backdrop()) {
        const Bounds arena = m_level.arena.bounds();
        const Box box = inPixels({arena.center(), arena.size() / 2});
        fillWith(floor,
                 {backdropPicture(*backdrop, m_look.style(), arena.size(), keptSizeOf(box)), box});
    } else if (pattern != FloorPattern::None && !(isUnderGrid && isStraight)) {
        drawPattern(floor);
    }
}

void BoardPainter::drawPattern(const QPainterPath& floor)
{
    const FloorTile tile = m_look.floorTile(m_level.arena);
    const Color ink = m_look.style().patternInk;
    const double side = tile.side * viewport().scale;
    const QPointF origin = viewport().toScreen(m_level.arena.bounds().min);
    if (side > largestTile) {
        const QRectF seen = visibleArea().translated(-origin);
        for (int row = qFloor(seen.top() / side); row * side < seen.bottom(); ++row) {
            for (int column = qFloor(seen.left() / side); column * side < seen.right(); ++column) {
                const QPointF corner = origin + QPointF(column, row) * side;
                m_painter.save();
                m_painter.setClipPath(floor, Qt::IntersectClip);
                m_painter.setClipRect(QRectF(corner, QSizeF(side, side)), Qt::IntersectClip);
                strokeTile(m_painter, tile, ink, corner, side);
                m_painter.restore();
            }
        }
    } else if (side >= smallestTile) {
        const int pixels = qRound(side * m_painter.device()->devicePixelRatio());
        QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixels / side, pixels / side);
        strokeTile(painter, tile, ink, {}, side);
        painter.end();
        const Vec2 half{side / 2, side / 2};
        fillWith(floor, {image, {fromQt(origin) + half, half}});
    }
}

void BoardPainter::drawEdges()
{
    const Arena& arena = m_level.arena;
    const QRectF frame = viewport().toScreen(arena.bounds());
    const double thickness = std::clamp(std::min(frame.width(), frame.height()) / 120, 1.0, 4.0);
    QColor exitColor = toQt(m_look.style().exit);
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
        QPen(toQt(m_look.style().wall), thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(
        QPolygonF({walls.bottomLeft(), walls.topLeft(), walls.topRight(), walls.bottomRight()}));
}

void BoardPainter::drawBlock(const Block& block, const Box& box, const Kind& kind, int pair)
{
    const double room = 2 * std::min(box.half.x, box.half.y) * viewport().scale;
    const bool isSpeck = room < roomForShape &&
                         2 * std::max(box.half.x, box.half.y) * viewport().scale < 3 * roomForShape;
    if (block.shape != BlockShape::Box && !isSpeck) {
        const BrickPaint paint = m_look.paintOf(kind);
        const ConvexShape shape = block.outlineIn(inPixels(box));
        drawBrick(pathOf(shape, insetFor(shape.thickness(), paint)), shape.thickness(), paint,
                  pictureOn(box, kind));
        if (shape.thickness() >= roomForEdge)
            drawBrickMarks(m_painter, shape, kind, block.drop, settingOf(kind, paint, pair));
    } else if (room < roomForEdge && box.axis == Vec2{1, 0}) {
        drawSpeck(box, room, kind);
    } else {
        const BrickPaint paint = m_look.paintOf(kind);
        drawBrick(outline(box, insetFor(room, paint)), room, paint, pictureOn(box, kind));
        drawMarks(box, kind, block.drop, settingOf(kind, paint, pair));
    }
}

/// Whole pixels are many times faster, and at this size sharper too.
void BoardPainter::drawSpeck(const Box& box, double room, const Kind& kind)
{
    const QRectF patch =
        viewport().toScreen(box.bounds()).adjusted(0, 0, room < 3 ? 0 : -1, room < 3 ? 0 : -1);
    m_painter.setRenderHint(QPainter::Antialiasing, room < 2);
    m_painter.fillRect(patch, toQt(kind.color));
    if (const QImage picture = pictureOn(box, kind).image; !picture.isNull())
        m_painter.drawImage(patch, picture);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::drawRing(const Ring& ring, const RingShape& shape, const KindIndex& kinds,
                            double time, const std::function<int(int slot)>& pairOf)
{
    if (!isVisible(shape.bounds()))
        return;
    if (const auto brick = shape.isDisc() ? ring.brickAt(0) : std::nullopt) {
        const Kind& kind = kinds.at(brick->kind);
        const Vec2 axis = m_look.pictureOf(kind) ? direction(shape.rotationAt(time)) : Vec2{1, 0};
        drawBlock({.drop = brick->drop, .shape = BlockShape::Round},
                  {shape.center, {shape.outer, shape.outer}, axis}, kind,
                  kind.portal ? pairOf(0) : -1);
        return;
    }
    const double thickness = ring.outer - ring.inner;
    const double halfArc = shape.halfWidth() * radiansPerDegree * ring.outer;
    const double room =
        std::min(thickness, halfArc * (1 + ring.inner / ring.outer)) * viewport().scale;
    const double reach = thickness / 2 + halfArc;
    for (int slot = 0; slot < ring.count; ++slot) {
        const Vec2 center = shape.slotCenter(slot, time);
        if (!isVisible(Bounds::around(center, {reach, reach})))
            continue;
        if (const auto brick = ring.brickAt(slot)) {
            const Kind& kind = kinds.at(brick->kind);
            const BrickPaint paint = m_look.paintOf(kind);
            drawBrick(outline(shape, slot, time, insetFor(room, paint)), room, paint,
                      pictureOn(shape, shape.slotAngle(slot, time), kind));
            drawMarks({center,
                       {thickness / 2, halfArc * (1 + ring.inner / ring.outer) / 2},
                       direction(shape.slotAngle(slot, time))},
                      kind, brick->drop, settingOf(kind, paint, kind.portal ? pairOf(slot) : -1));
        }
    }
}

QSize BoardPainter::keptSizeOf(const Box& pixels) const
{
    const double ratio = m_painter.device()->devicePixelRatio() * m_painter.transform().m11();
    return keptSizeFor(QSizeF(pixels.half.x, pixels.half.y) * 2 * ratio);
}

BoardPainter::PlacedPicture BoardPainter::pictureOn(const Box& box, const Kind& kind) const
{
    const Picture* picture = m_look.pictureOf(kind);
    if (!picture)
        return {};
    return {stretchedPicture(*picture, keptSizeOf(inPixels(box))), inPixels(box)};
}

BoardPainter::PlacedPicture BoardPainter::pictureOn(const RingShape& ring, double middle,
                                                    const Kind& kind) const
{
    const Picture* picture = m_look.pictureOf(kind);
    if (!picture)
        return {};
    const Bounds upright = uprightSlotBounds(ring);
    const Vec2 axis = direction(middle + 90);
    const Box box =
        inPixels({ring.center + rotated(upright.center(), axis), upright.size() / 2, axis});
    return {bentPicture(*picture, ring, keptSizeOf(box)), box};
}

void BoardPainter::fillWith(const QPainterPath& shape, const PlacedPicture& picture)
{
    const auto& [image, box] = picture;
    const Vec2 across = box.axis * (2 * box.half.x / image.width());
    const Vec2 down = perpendicular(box.axis) * (2 * box.half.y / image.height());
    const Vec2 corner = box.fromLocal(-box.half);
    QBrush brush(image);
    brush.setTransform({across.x, across.y, down.x, down.y, corner.x, corner.y});
    const bool wasSmooth = m_painter.testRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.fillPath(shape, brush);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, wasSmooth);
}

void BoardPainter::drawBrick(const QPainterPath& shape, double room, const BrickPaint& paint,
                             const PlacedPicture& picture)
{
    if (room < roomForEdge) {
        m_painter.fillPath(shape, toQt(paint.plain));
    } else if (paint.stops.empty()) {
        m_painter.fillPath(shape, toQt(paint.middle));
    } else {
        const QRectF bounds = shape.controlPointRect();
        QLinearGradient gradient(bounds.topLeft(), bounds.bottomLeft());
        gradient.setStops(paint.stops);
        m_painter.fillPath(shape, gradient);
    }
    if (!picture.image.isNull())
        fillWith(shape, picture);
    if (room < roomForEdge)
        return;
    QPen pen(toQt(paint.edge), edgeWidthFor(room, paint));
    if (paint.isDashed)
        pen.setDashPattern({2, 3});
    m_painter.strokePath(shape, pen);
}

MarkSetting BoardPainter::settingOf(const Kind& kind, const BrickPaint& paint, int pair) const
{
    return {&m_look.items(), paint.middle, m_look.pictureOf(kind) != nullptr, pair};
}

void BoardPainter::drawMarks(const Box& box, const Kind& kind, const std::string& drop,
                             const MarkSetting& setting)
{
    // Marks stay upright, so on a turned brick they have less room.
    const Vec2 size = box.half * (2 * viewport().scale);
    const double across = std::min(size.x / std::abs(box.axis.x), size.y / std::abs(box.axis.y));
    drawBrickMarks(m_painter, viewport().toScreen(box.center), {across, std::min(size.x, size.y)},
                   kind, drop, setting);
}

void BoardPainter::drawAllStages(const PosedLevel& posed, const KindIndex& kinds,
                                 std::vector<int> blocks, std::vector<int> rings,
                                 const Stacks& stacks)
{
    constexpr double laterOpacity = 0.5;
    const Level& level = posed.level();
    const auto firstOf = [&](std::vector<int>& indices, const auto& objects) {
        return std::ranges::stable_partition(
            indices, [&](int index) { return comesLater(level.groups, objects[index].group); });
    };
    const auto firstBlocks = firstOf(blocks, level.blocks);
    const auto firstRings = firstOf(rings, level.rings);
    const double opacity = m_painter.opacity();
    m_painter.setOpacity(opacity * laterOpacity);
    drawBricks(posed, kinds, {blocks.begin(), firstBlocks.begin()},
               {rings.begin(), firstRings.begin()}, stacks);
    m_painter.setOpacity(opacity);
    drawBricks(posed, kinds, firstBlocks, firstRings, stacks);
}

void BoardPainter::drawBricks(const PosedLevel& posed, const KindIndex& kinds,
                              std::span<const int> blocks, std::span<const int> rings,
                              const Stacks& stacks)
{
    const Level& level = posed.level();
    // Worked out only once a portal is in view.
    std::optional<BrickOrder> order;
    std::map<int, int> pairs;
    const auto pairOf = [&](BrickRef portal) {
        if (!order) {
            order.emplace(level);
            pairs = numberedPairs(portalPartners(level, kinds));
        }
        return pairs.at(order->numberOf(portal));
    };
    for (const int index : rings) {
        if (!stacks.hidesRing(index))
            drawRing(level.rings[index], posed.ring(index), kinds, posed.time(),
                     [&](int slot) { return pairOf({index, slot}); });
    }
    for (const int index : blocks) {
        if (stacks.hidesBlock(index))
            continue;
        const Kind& kind = kinds.at(level.blocks[index].kind);
        drawBlock(level.blocks[index], posed.box(index), kind, kind.portal ? pairOf({index}) : -1);
    }
}

void BoardPainter::drawServe()
{
    const Paddle paddle(m_level);
    m_painter.fillPath(paddle.isRound() ? outline(paddle.arc(), 0, 0) : outline(paddle.box()),
                       toQt(m_look.style().paddle));
    drawBall(paddle.servePoint(), m_level.ballRadius());
}

void BoardPainter::drawBall(Vec2 center, double radius)
{
    m_painter.fillPath(circle(center, radius), toQt(m_look.style().ball));
}

void drawSwatch(QPainter& painter, const QRectF& area, const Kind& kind, const PackInfo& pack)
{
    const Block block{area.x(), area.y(), area.width(), area.height()};
    const LevelSettings level;
    BoardPainter(painter, {}, area, pack, level).drawBlock(block, block.box(), kind);
}

QImage levelPicture(const Pack& pack, const Level& level, QSize size, double pixelRatio)
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(toQt(FlatLook(pack, level).style().surround));
    const QRectF area(QPointF(), size);
    const double margin = std::min(area.width(), area.height()) / 40;
    QPainter painter(&image);
    const Viewport viewport =
        Viewport::fitting(level.arena.bounds(), area.adjusted(margin, margin, -margin, -margin));
    BoardPainter parts(painter, viewport, area, pack, level);
    parts.drawFloor();
    parts.drawEdges();
    const LevelBodies bodies(level);
    const PosedLevel posed(level, bodies, 0);
    std::vector<int> rings(level.rings.size());
    std::iota(rings.begin(), rings.end(), 0);
    std::vector<int> blocks;
    for (int index = 0; index < std::ssize(level.blocks); ++index) {
        if (parts.isVisible(posed.box(index).bounds()))
            blocks.push_back(index);
    }
    parts.drawAllStages(posed, KindIndex(pack.kinds), blocks, rings,
                        Stacks(posed, blocks, viewport, area.size() + QSizeF(4, 4)));
    parts.drawServe();
    return image;
}

} // namespace ringbrick
