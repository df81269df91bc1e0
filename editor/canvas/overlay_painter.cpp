#include "editor/canvas/overlay_painter.h"

#include "engine/picture/board_colors.h"
#include "engine/ui/captions.h"

#include <QPainter>
#include <QStyle>

namespace ringbrick {

namespace {

/// Ever lighter, so that it also reads without telling colours apart.
constexpr std::array heatScale = {QColor(0x3d, 0x5c, 0xc4), QColor(0x92, 0x52, 0xbd),
                                  QColor(0xd0, 0x4f, 0x7c), QColor(0xf5, 0x8f, 0x45),
                                  QColor(0xfb, 0xe5, 0x6b)};

QColor heatColor(double share)
{
    const double place = std::clamp(share, 0.0, 0.9999) * (heatScale.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    const auto mixed = [&](int (QColor::*channel)() const noexcept) {
        return qRound(std::lerp(1.0 * (heatScale[stop].*channel)(),
                                1.0 * (heatScale[stop + 1].*channel)(), place - std::floor(place)));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

void drawLastMark(QPainter& painter, QPointF center)
{
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(boardColors::surround);
    painter.drawEllipse(center, 6, 6);
    painter.setPen(QPen(Qt::white, 1.3, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(QPolygonF{center + QPointF(0, -3.2), center, center + QPointF(2.4, 1.2)});
}

void drawLossMark(QPainter& painter, QPointF center)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(boardColors::exit);
    painter.drawEllipse(center, 7, 7);
    painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(center + QPointF(-3, -3), center + QPointF(3, 3));
    painter.drawLine(center + QPointF(-3, 3), center + QPointF(3, -3));
}

/// In the callouts' colour, with a dark edge that sets it off from any floor or brick.
void strokeEdged(QPainter& painter, const QPainterPath& path, double width)
{
    painter.strokePath(
        path, QPen(boardColors::surround, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path,
                       QPen(Callout::color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const Viewport& viewport, const QRect& visible,
                               const PosedLevel& posed, const Stacks& stacks)
    : m_painter(painter), m_viewport(viewport), m_visible(visible), m_posed(posed),
      m_stacks(stacks), m_parts(painter, viewport, visible.marginsAdded(QMargins() + 8)),
      m_order(posed.level())
{
}

QPainterPath OverlayPainter::outlineOf(int number) const
{
    constexpr double inset = 0.4;
    // Findings may be a moment older than the level.
    if (number >= m_order.size() || m_stacks.hides(m_order[number]))
        return {};
    return m_parts.outline(m_posed, m_order[number], inset);
}

void OverlayPainter::drawFindings(const Overlays& overlays, const Shown& shown)
{
    drawHeat(overlays, shown);
    drawRunPath(overlays.lastRun);
    for (const Callout& callout : overlays.callouts)
        drawSubject(callout);
    for (const Vec2 loss : overlays.friendsLosses)
        drawLossMark(m_painter, m_viewport.toScreen(loss));
}

void OverlayPainter::drawFlawed(const std::vector<int>& bricks)
{
    m_painter.setPen(QPen(QColor(0xff, 0x4d, 0x5a), 2.5));
    m_painter.setBrush(QColor(0xff, 0xff, 0xff, 90));
    for (const int brick : bricks)
        m_painter.drawPath(outlineOf(brick));
}

void OverlayPainter::drawHeat(const Overlays& overlays, const Shown& shown)
{
    double earliest = infinity;
    double latest = 0;
    for (const double seconds : overlays.fallSeconds) {
        earliest = seconds < 0 ? earliest : std::min(earliest, seconds);
        latest = seconds == infinity ? latest : std::max(latest, seconds);
    }
    if (overlays.fallSeconds.empty())
        return;
    const auto isShown = [&](int number) {
        if (number >= m_order.size())
            return false;
        const BrickRef brick = m_order[number];
        return std::ranges::binary_search(brick.isBlock() ? shown.blocks : std::span(shown.rings),
                                          brick.index);
    };
    for (int brick = 0; brick < std::ssize(overlays.fallSeconds); ++brick) {
        const double seconds = isShown(brick) ? overlays.fallSeconds[brick] : -1;
        if (seconds == infinity)
            m_painter.fillPath(outlineOf(brick), Qt::white);
        else if (seconds >= 0)
            m_painter.fillPath(
                outlineOf(brick),
                heatColor(latest > earliest ? (seconds - earliest) / (latest - earliest) : 1));
    }
    for (const int brick : overlays.lastStanding) {
        if (const QPainterPath outline = outlineOf(brick); isShown(brick) && !outline.isEmpty()) {
            m_painter.strokePath(outline, QPen(Qt::white, 1.5));
            drawLastMark(m_painter, outline.boundingRect().center());
        }
    }
    drawLegend(overlays, std::min(earliest, latest), latest);
}

QRect OverlayPainter::placeForLegend(const Overlays& overlays, QSize size) const
{
    std::vector<Vec2> marks = overlays.friendsLosses;
    for (const Callout& callout : overlays.callouts) {
        for (const std::vector<Vec2>& lane : callout.lanes)
            marks.insert(marks.end(), lane.begin(), lane.end());
    }
    const QRect room = m_painter.window().marginsRemoved(QMargins() + 8);
    const auto corner = [&](Qt::Alignment where) {
        return QStyle::alignedRect(Qt::LeftToRight, where, size, room);
    };
    for (const Qt::AlignmentFlag side : {Qt::AlignLeft, Qt::AlignRight}) {
        const QRect box = corner(Qt::AlignBottom | side);
        const QRectF around = box.marginsAdded(QMargins() + 7);
        if (std::ranges::none_of(
                marks, [&](Vec2 mark) { return around.contains(m_viewport.toScreen(mark)); }))
            return box;
    }
    return corner(Qt::AlignVCenter | Qt::AlignLeft);
}

void OverlayPainter::drawLegend(const Overlays& overlays, double earliest, double latest)
{
    const bool hasMarks = !overlays.lastStanding.empty();
    const bool hasNever = std::ranges::count(overlays.fallSeconds, infinity) > 0;
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString title = tr("Falls after");
    const QString marks = tr("Last standing");
    const int line = metrics.height();
    const int lines = 3 + (hasMarks ? 1 : 0) + (hasNever ? 1 : 0);
    const QRect box = placeForLegend(
        overlays, {std::max(metrics.horizontalAdvance(marks) + 36, 120), lines * line + 8});
    QColor backing = boardColors::surround;
    backing.setAlpha(225);
    m_painter.setPen(boardColors::wall);
    m_painter.setBrush(backing);
    m_painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    QRect row(box.left() + 8, box.top() + 4, box.width() - 16, line);
    m_painter.setPen(boardColors::text);
    m_painter.drawText(row, Qt::AlignVCenter, title);
    row.translate(0, line);
    QLinearGradient scale(row.topLeft(), row.topRight());
    for (std::size_t stop = 0; stop < heatScale.size(); ++stop)
        scale.setColorAt(static_cast<double>(stop) / (heatScale.size() - 1), heatScale[stop]);
    m_painter.fillRect(row.adjusted(0, 3, 0, -2), scale);
    row.translate(0, line);
    m_painter.drawText(row, Qt::AlignVCenter, clockText(earliest));
    m_painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, clockText(latest));
    row.translate(0, line);
    if (hasNever) {
        m_painter.fillRect(QRect(row.left(), row.top() + 3, 12, line - 6), Qt::white);
        m_painter.drawText(row.adjusted(18, 0, 0, 0), Qt::AlignVCenter, tr("Never"));
        row.translate(0, line);
    }
    if (hasMarks) {
        m_painter.drawText(row.adjusted(18, 0, 0, 0), Qt::AlignVCenter, marks);
        drawLastMark(m_painter, QPointF(row.left() + 6, row.center().y() + 1));
    }
}

void OverlayPainter::drawRunPath(const RunPath& path)
{
    const Bounds area = m_viewport.toLevel(QRectF(m_visible).adjusted(-2, -2, 2, 2));
    std::size_t points = 0;
    for (const std::vector<Vec2>& flight : path.flights)
        points += flight.size();
    // Fainter as there are more, so that a long run shows where the ball spent its time.
    QColor ink = boardColors::ball;
    ink.setAlpha(
        qRound(std::clamp(1'500 / std::sqrt(static_cast<double>(points) + 1), 24.0, 190.0)));
    m_painter.setPen(QPen(ink, 0));
    for (const std::vector<Vec2>& flight : path.flights) {
        for (std::size_t index = 1; index < flight.size(); ++index) {
            if (area.touches(Bounds::between(flight[index - 1], flight[index])))
                m_painter.drawLine(m_viewport.toScreen(flight[index - 1]),
                                   m_viewport.toScreen(flight[index]));
        }
    }
    for (const Vec2 loss : path.losses)
        drawLossMark(m_painter, m_viewport.toScreen(loss));
}

void OverlayPainter::drawShades(const Callout& callout)
{
    // A pixel a cell, which scaling blurs into a wash.
    const int across = callout.cellsAcross;
    const int mostAlpha = callout.isPicked ? 80 : 36;
    const Arena& arena = m_posed.level().arena;
    const Bounds bounds = arena.bounds();
    QImage cells(across, across, QImage::Format_ARGB32_Premultiplied);
    cells.fill(Qt::transparent);
    for (const Callout::Shade& shade : callout.shades) {
        const Vec2 offset = (shade.center - bounds.min) * across;
        const QPoint cell(static_cast<int>(offset.x / bounds.size().x),
                          static_cast<int>(offset.y / bounds.size().y));
        if (cells.valid(cell))
            cells.setPixelColor(cell, faded(Callout::color, qRound(shade.weight * mostAlpha)));
    }
    m_painter.save();
    m_painter.setClipPath(m_parts.outline(arena), Qt::IntersectClip);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.drawImage(m_viewport.toScreen(bounds), cells);
    m_painter.restore();
}

void OverlayPainter::drawSubject(const Callout& callout)
{
    if (!callout.shades.empty())
        drawShades(callout);
    const double width = callout.isPicked ? 2.5 : 1.5;
    for (const int brick : callout.bricks)
        strokeEdged(m_painter, outlineOf(brick), width);
    for (const std::vector<Vec2>& lane : callout.lanes) {
        QPainterPath line(m_viewport.toScreen(lane.front()));
        for (const Vec2 point : lane)
            line.lineTo(m_viewport.toScreen(point));
        strokeEdged(m_painter, line, width + 3);
    }
}

void OverlayPainter::drawCallouts(std::span<const Callout> callouts)
{
    const std::vector<CalloutPlace> places = placesOf(callouts, m_viewport, m_posed);
    for (std::size_t index = 0; index < places.size(); ++index) {
        // It stops short of a brick's middle, where the heat map has its mark.
        const auto& [subject, badge] = places[index];
        QPainterPath leader(callouts[index].lanes.empty() ? subject + (badge - subject) / 4
                                                          : subject);
        leader.lineTo(badge);
        strokeEdged(m_painter, leader, 1.5);
    }
    for (std::size_t index = 0; index < places.size(); ++index)
        drawCalloutBadge(m_painter, places[index].badge, static_cast<int>(index) + 1,
                         callouts[index].isPicked);
}

} // namespace ringbrick
