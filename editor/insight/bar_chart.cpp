#include "editor/insight/bar_chart.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ringbrick {
namespace {

constexpr QColor markedColor(0xf0, 0x8c, 0x2e);
constexpr QColor usualColor(0x3f, 0x8f, 0xd2);
constexpr double widestBar = 28;

} // namespace

BarChart::BarChart(const QString& name, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(name);
    setFixedHeight(fontMetrics().height() * 9 / 2);
}

void BarChart::setBars(std::vector<Bar> bars, const QString& left, const QString& right)
{
    m_bars = std::move(bars);
    m_left = left;
    m_right = right;
    update();
}

int BarChart::barAt(int x) const
{
    const auto count = static_cast<int>(m_bars.size());
    return std::clamp(x * count / width(), 0, count - 1);
}

bool BarChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_bars.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(),
                       "<p style='white-space:pre'>" +
                           m_bars[barAt(help->x())].tip.toHtmlEscaped() + "</p>",
                       this);
    return true;
}

void BarChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
    painter.setFont(small);
    const QRect plot = rect().adjusted(0, 0, 0, -painter.fontMetrics().height() - 1);
    painter.fillRect(plot, palette().base());
    painter.setPen(palette().color(QPalette::WindowText));
    painter.setOpacity(0.7);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, m_left);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, m_right);

    const double pitch =
        static_cast<double>(width()) / std::max<int>(static_cast<int>(m_bars.size()), 1);
    const double thickness = std::clamp(std::round(pitch * 0.8), 1.0, widestBar);
    const auto yOf = [&](double share) { return plot.height() - 1 - share * (plot.height() - 3); };
    for (int index = 0; const Bar& bar : m_bars) {
        const double middle = (index++ + 0.5) * pitch;
        if (!bar.height)
            continue;
        painter.setOpacity(isEnabled() ? 1 : 0.3);
        painter.fillRect(QRectF(QPointF(middle - thickness / 2, yOf(*bar.height)),
                                QPointF(middle + thickness / 2, plot.height())),
                         bar.isMarked ? markedColor : usualColor);
    }
}

} // namespace ringbrick
