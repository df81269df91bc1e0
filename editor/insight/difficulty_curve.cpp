#include "editor/insight/difficulty_curve.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ringbrick {
namespace {

constexpr QColor curveColor(0x3f, 0x8f, 0xd2);
constexpr QColor chosenColor(0xf0, 0x8c, 0x2e);
constexpr double pointRadius = 4.5;
constexpr double widestLivesBar = 22;
constexpr double keyStep = 0.05;
/// Past this, one hopeless level would flatten the bars of the rest.
constexpr double mostLivesDrawn = 12;

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace

DifficultyCurve::DifficultyCurve(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Difficulty curve"));
    setAccessibleDescription(
        tr("Left and Right choose a level. Up and Down set how often it should "
           "be cleared, and Enter tunes it."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeVerCursor);
}

QSize DifficultyCurve::sizeHint() const
{
    return {480, 10 * fontMetrics().height()};
}

QSize DifficultyCurve::minimumSizeHint() const
{
    return {200, 5 * fontMetrics().height()};
}

void DifficultyCurve::setPoints(std::vector<Point> points, int current)
{
    if (current != m_current)
        m_proposed.reset();
    m_points = std::move(points);
    m_current = current;
    update();
}

void DifficultyCurve::setGuide(std::optional<std::pair<double, double>> rates)
{
    m_guide = rates;
    update();
}

QRectF DifficultyCurve::plot() const
{
    const QFontMetrics metrics = fontMetrics();
    return QRectF(rect()).adjusted(metrics.horizontalAdvance("100%") + 6, metrics.height() + 4,
                                   -metrics.horizontalAdvance("12") - 8, -metrics.height() - 3);
}

double DifficultyCurve::pitch() const
{
    return plot().width() / std::max(static_cast<double>(m_points.size()), 1.0);
}

QPointF DifficultyCurve::placeOf(int level, double rate) const
{
    return {plot().left() + (level + 0.5) * pitch(), plot().top() + rate * plot().height()};
}

int DifficultyCurve::levelAt(double x) const
{
    return std::clamp(static_cast<int>((x - plot().left()) / pitch()), 0,
                      static_cast<int>(m_points.size()) - 1);
}

void DifficultyCurve::propose(std::optional<double> rate)
{
    m_proposed = rate ? std::optional(std::clamp(std::round(*rate * 100) / 100, 0.01, 0.99)) : rate;
    update();
}

void DifficultyCurve::askForProposed()
{
    if (const std::optional<double> rate = std::exchange(m_proposed, std::nullopt))
        emit rateAsked(m_current, *rate);
    update();
}

bool DifficultyCurve::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_tips && !m_points.empty()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(),
                           "<p style='white-space:pre'>" +
                               m_tips(levelAt(help->x())).toHtmlEscaped() + "</p>",
                           this);
        return true;
    }
    // The window would take these for the selection on the canvas.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key >= Qt::Key_Left && key <= Qt::Key_Down) || (key == Qt::Key_Escape && m_proposed)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void DifficultyCurve::mousePressEvent(QMouseEvent* event)
{
    propose({});
    m_pressedAt.reset();
    if (event->button() != Qt::LeftButton || m_points.empty())
        return;
    m_pressedAt = event->position();
    emit levelChosen(levelAt(event->position().x()));
}

void DifficultyCurve::mouseMoveEvent(QMouseEvent* event)
{
    const double y = event->position().y();
    if (m_pressedAt &&
        (m_proposed || std::abs(y - m_pressedAt->y()) >= QApplication::startDragDistance() / 2.0))
        propose((y - plot().top()) / plot().height());
}

void DifficultyCurve::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_pressedAt, std::nullopt))
        askForProposed();
}

void DifficultyCurve::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        emit levelChosen(levelAt(placeOf(m_current + (key == Qt::Key_Left ? -1 : 1), 0).x()));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const double from = m_proposed.value_or(m_points.at(m_current).rate.value_or(0.5));
        propose((std::round(from / keyStep) + (key == Qt::Key_Up ? -1 : 1)) * keyStep);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        askForProposed();
    } else if (key == Qt::Key_Escape) {
        m_pressedAt.reset();
        propose({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void DifficultyCurve::focusOutEvent(QFocusEvent* event)
{
    m_pressedAt.reset();
    propose({});
    QWidget::focusOutEvent(event);
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
    painter.setFont(small);
    const QRectF area = plot();
    painter.fillRect(area, palette().base());
    const double column = std::max(pitch(), 2.0);
    painter.fillRect(
        QRectF(placeOf(m_current, 0).x() - column / 2, area.top(), column, area.height()),
        faded(chosenColor, hasFocus() ? 0.22 : 0.12));

    // An even number, so that the middle line has a whole one.
    double mostLives = 2;
    for (const Point& point : m_points)
        mostLives =
            std::clamp(2 * std::ceil(point.lives.value_or(0) / 2), mostLives, mostLivesDrawn);
    const double thickness = std::clamp(pitch() * 0.55, 1.0, widestLivesBar);
    for (int level = 0; const Point& point : m_points) {
        const QPointF top =
            placeOf(level++, 1 - std::min(point.lives.value_or(0) / mostLives, 1.0));
        painter.fillRect(
            QRectF(top.x() - thickness / 2, top.y(), thickness, area.bottom() - top.y()),
            faded(palette().color(QPalette::Text), point.isStale ? 0.06 : 0.16));
    }
    drawAxes(painter, mostLives);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_guide) {
        painter.setPen(QPen(chosenColor, 1.5, Qt::DashLine));
        painter.drawLine(placeOf(0, m_guide->first),
                         placeOf(static_cast<int>(m_points.size()) - 1, m_guide->second));
    }
    if (std::ranges::none_of(m_points, [](const Point& point) { return point.rate.has_value(); })) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(area.adjusted(0, 0, 0, -area.height() / 4), Qt::AlignCenter,
                         tr("No level is measured yet"));
    }
    drawPoints(painter);
    drawProposal(painter);
}

void DifficultyCurve::drawAxes(QPainter& painter, double mostLives) const
{
    const QRectF area = plot();
    const QColor ink = faded(palette().color(QPalette::WindowText), 0.75);
    const double line = painter.fontMetrics().height();
    for (const double rate : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double y = std::round(placeOf(0, rate).y());
        painter.setPen(faded(ink, 0.15));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        if (rate == 0.25 || rate == 0.75)
            continue;
        painter.setPen(ink);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 4, line), Qt::AlignRight,
                         tr("%L1%").arg(100 * rate));
        painter.drawText(QRectF(area.right() + 4, y - line / 2, width(), line), Qt::AlignLeft,
                         locale().toString((1 - rate) * mostLives));
    }
    const QRectF heading(area.left(), 0, area.width(), line);
    const QString left = tr("● Cleared; drag a point to tune");
    const QString right = tr("▮ Lives a win costs");
    painter.drawText(heading, Qt::AlignLeft, left);
    if (painter.fontMetrics().horizontalAdvance(left + "  " + right) < area.width())
        painter.drawText(heading, Qt::AlignRight, right);

    const auto count = static_cast<int>(m_points.size());
    const double room = 1.3 * painter.fontMetrics().horizontalAdvance(QString::number(count));
    int step = 1;
    for (int turn = 0; step * pitch() < room && step < count; ++turn)
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    for (int number = step; number <= count; number += step)
        painter.drawText(
            QRectF(placeOf(number - 1, 0).x() - room, area.bottom() + 3, 2 * room, line),
            Qt::AlignHCenter, QString::number(number));
}

void DifficultyCurve::drawPoints(QPainter& painter) const
{
    const auto count = static_cast<int>(m_points.size());
    // A line at a time: Qt is slow to stroke a long path that crosses itself.
    painter.setPen(QPen(faded(curveColor, 0.7), 1.5));
    for (int level = 1; level < count; ++level) {
        if (const auto &from = m_points[level - 1].rate, to = m_points[level].rate; from && to)
            painter.drawLine(placeOf(level - 1, *from), placeOf(level, *to));
    }
    const double radius = std::clamp(pitch() * 0.4, 1.5, pointRadius);
    for (int level = 0; level < count; ++level) {
        const Point& point = m_points[level];
        const QColor color = level == m_current ? chosenColor : curveColor;
        if (point.target) {
            painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
            const QPointF place = placeOf(level, *point.target);
            painter.drawLine(place - QPointF(radius + 3, 0), place + QPointF(radius + 3, 0));
        }
        if (!point.rate)
            continue;
        painter.setPen(QPen(faded(color, point.isStale ? 0.6 : 1), 1.2));
        if (!point.isStale)
            painter.drawLine(placeOf(level, point.range.first), placeOf(level, point.range.second));
        painter.setBrush(point.isStale ? palette().color(QPalette::Base) : color);
        painter.drawEllipse(placeOf(level, *point.rate), radius, radius);
    }
}

void DifficultyCurve::drawProposal(QPainter& painter) const
{
    if (!m_proposed)
        return;
    const QPointF place = placeOf(m_current, *m_proposed);
    painter.setPen(QPen(chosenColor, 1.5, Qt::DotLine));
    painter.drawLine(placeOf(m_current, m_points[m_current].rate.value_or(*m_proposed)), place);
    painter.setPen(QPen(chosenColor, 2));
    painter.setBrush(palette().base());
    painter.drawEllipse(place, pointRadius + 1, pointRadius + 1);

    const QString text = tr("%L1% cleared").arg(qRound(100 * *m_proposed));
    QRectF label(QPointF(), QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(10, 4));
    label.moveCenter(place);
    const bool fitsRight = place.x() + 10 + label.width() < width();
    label.moveLeft(fitsRight ? place.x() + 10 : place.x() - 10 - label.width());
    painter.setPen(QPen(chosenColor, 1));
    painter.drawRoundedRect(label, 3, 3);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace ringbrick
