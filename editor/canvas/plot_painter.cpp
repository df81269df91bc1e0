#include "editor/canvas/plot_painter.h"

#include "engine/level/groups.h"
#include "engine/level/plot.h"
#include "engine/level/portals.h"
#include "engine/picture/board_colors.h"
#include "engine/picture/qt_geometry.h"

#include <QPainterPath>

namespace ringbrick {
namespace {

constexpr QColor vanishColor(0xff, 0xb4, 0x4a);
constexpr QColor arriveColor(0x5f, 0xdc, 0x92);
constexpr QColor goalColor(0xff, 0xe0, 0x66);
constexpr std::size_t mostPortalLines = 100;

QColor colorOf(Link link)
{
    return link == Link::Vanishes ? vanishColor : arriveColor;
}

} // namespace

bool PlotPainter::hasWork(const Document& document)
{
    return hasPlot(document.level()) || std::ranges::any_of(document.pack().kinds, &Kind::portal);
}

void PlotPainter::draw()
{
    if (!hasWork(m_context.document))
        return;
    drawPortals();
    const std::vector<LinkArrow> arrows = linkArrows(m_context, 1 / m_viewport.scale);
    for (const LinkArrow& arrow : arrows)
        drawArrow(arrow);
    // Words are for the links in hand; all at once would crowd the level.
    const std::string& selected = m_context.document.selection().group;
    for (const LinkArrow& arrow : arrows) {
        if (arrow.isFirst && (arrow.trigger == selected || arrow.target == selected))
            drawTag(m_viewport.toScreen(arrow.line[arrow.line.size() / 3]) -
                        QPointF(0, m_painter.fontMetrics().height()),
                    arrow.link == Link::Vanishes ? tr("vanishes") : tr("arrives"),
                    colorOf(arrow.link));
    }
    drawGoal();
}

void PlotPainter::drawPortals()
{
    const std::vector<Kind>& kinds = m_context.document.pack().kinds;
    if (std::ranges::none_of(kinds, &Kind::portal))
        return;
    const Level& level = m_context.level();
    const BrickOrder order(level);
    const PosedLevel shown = m_context.shown();
    const auto pixelOf = [&](BrickRef brick) {
        if (brick.isBlock())
            return m_viewport.toScreen(shown.box(brick.index).center);
        const RingShape ring = shown.ring(brick.index);
        const double degrees = ring.rotationAt(m_context.time) + (brick.slot + 0.5) * ring.pitch();
        return m_viewport.toScreen(ring.center +
                                   direction(degrees) * ((ring.inner + ring.outer) / 2));
    };
    const auto isShown = [&](int brick) {
        return !m_context.document.groups().isHidden(groupOf(level, order[brick]));
    };
    const std::map<int, int> partners = portalPartners(level, KindIndex(kinds));
    if (partners.size() > 2 * mostPortalLines)
        return;
    m_painter.setPen(QPen(faded(boardColors::quietText, 170), 1.4, Qt::DotLine, Qt::RoundCap));
    for (const auto& [brick, partner] : partners) {
        if (partner > brick && isShown(brick) && isShown(partner))
            m_painter.drawLine(pixelOf(order[brick]), pixelOf(order[partner]));
    }
}

void PlotPainter::drawArrow(const LinkArrow& arrow)
{
    constexpr double headLength = 11;
    QPolygonF line;
    for (const Vec2 point : arrow.line)
        line.append(m_viewport.toScreen(point));
    // Both ends keep clear of the marks in a brick's middle.
    for (const QPointF start = line.front();
         line.size() > 16 && QLineF(line.front(), start).length() < headLength;)
        line.removeFirst();
    for (const QPointF end = line.back();
         line.size() > 8 && QLineF(line.back(), end).length() < headLength;)
        line.removeLast();
    const QPointF tip = line.back();
    const Vec2 back = normalized(fromQt(line[line.size() - 3] - tip)) * headLength;
    const QPolygonF head{tip, tip + toQt(rotated(back, direction(24))),
                         tip + toQt(rotated(back, direction(-24)))};
    // The dark line under it shows it on bricks of any colour.
    for (const auto& [color, width] :
         {std::pair{faded(boardColors::surround, 190), 4.5}, {colorOf(arrow.link), 1.8}}) {
        QPen pen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        m_painter.setPen(pen);
        m_painter.setBrush(color);
        m_painter.drawPolygon(head);
        m_painter.drawEllipse(line.front(), 2.5, 2.5);
        // Dashes tell the two sorts apart without their colours.
        if (arrow.link == Link::Vanishes)
            pen.setDashPattern({5 / width, 5 / width});
        m_painter.setPen(pen);
        m_painter.drawPolyline(line);
    }
}

void PlotPainter::drawGoal()
{
    const std::string& goal = m_context.level().goal;
    const GroupIndex& groups = m_context.document.groups();
    if (groups.countOf(goal) == 0 || groups.isHidden(goal))
        return;
    const QRectF bounds = m_viewport.toScreen(groups.membersOf(goal).boundsIn(m_context.shown()));
    drawTag({bounds.center().x(), bounds.bottom() + m_painter.fontMetrics().height() * 0.8},
            tr("Goal"), goalColor);
}

void PlotPainter::drawTag(QPointF center, const QString& text, const QColor& color)
{
    QRectF box(QPointF(), m_painter.fontMetrics().size(0, text) + QSize(12, 2));
    box.moveCenter(center);
    m_painter.setPen(QPen(color, 1));
    m_painter.setBrush(faded(boardColors::surround, 235));
    m_painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    m_painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace ringbrick
