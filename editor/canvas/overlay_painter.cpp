#include "editor/canvas/overlay_painter.h"

#include "engine/picture/board_colors.h"

#include <QPainter>

namespace ringbrick {

void drawRunPath(QPainter& painter, const Viewport& viewport, const QRect& visible,
                 const RunPath& path)
{
    const Bounds area = viewport.toLevel(QRectF(visible).adjusted(-2, -2, 2, 2));
    std::size_t points = 0;
    for (const std::vector<Vec2>& flight : path.flights)
        points += flight.size();
    // Fainter as there are more, so that a long run shows where the ball spent its time.
    QColor ink = boardColors::ball;
    ink.setAlpha(
        qRound(std::clamp(1'500 / std::sqrt(static_cast<double>(points) + 1), 24.0, 190.0)));
    painter.setPen(QPen(ink, 0));
    for (const std::vector<Vec2>& flight : path.flights) {
        for (std::size_t index = 1; index < flight.size(); ++index) {
            if (area.touches(Bounds::between(flight[index - 1], flight[index])))
                painter.drawLine(viewport.toScreen(flight[index - 1]),
                                 viewport.toScreen(flight[index]));
        }
    }
    painter.setBrush(boardColors::exit);
    for (const Vec2 loss : path.losses) {
        const QPointF center = viewport.toScreen(loss);
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(center, 7, 7);
        painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(center + QPointF(-3, -3), center + QPointF(3, 3));
        painter.drawLine(center + QPointF(-3, 3), center + QPointF(3, -3));
    }
}

} // namespace ringbrick
