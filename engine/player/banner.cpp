#include "engine/player/banner.h"

#include "engine/picture/board_colors.h"
#include "engine/player/chrome.h"

#include <QBoxLayout>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QPainter>

namespace ringbrick {

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_caption(makeLabel(boardColors::quietText, 1.1, QFont::DemiBold)),
      m_title(makeLabel(boardColors::text, 2.8, QFont::Bold)),
      m_detail(makeLabel(boardColors::text, 1.25)),
      m_remark(makeLabel(boardColors::text, 1, QFont::DemiBold)), m_figures(new QWidget),
      m_hint(makeLabel(boardColors::quietText)), m_fade(new QGraphicsOpacityEffect(this))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGraphicsEffect(m_fade);
    setOpacity(1);
    m_title->setObjectName("bannerTitle");
    m_detail->setObjectName("bannerDetail");
    m_remark->setObjectName("bannerRemark");
    auto* column = new QVBoxLayout(this);
    for (QLabel* label : {m_caption, m_title, m_detail, m_remark, m_hint}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->insertWidget(column->indexOf(m_hint), m_figures);
    (new QHBoxLayout(m_figures))->setSpacing(6);
}

void Banner::setOpacity(double opacity)
{
    m_fade->setOpacity(opacity);
    m_fade->setEnabled(opacity < 1);
}

void Banner::setMessage(const Message& message)
{
    if (message == m_message && parentWidget()->size() == m_room)
        return;
    m_message = message;
    m_room = parentWidget()->size();
    const bool isTight =
        !message.figures.isEmpty() && m_room.height() < 20 * fontMetrics().height();
    layout()->setContentsMargins(isTight ? QMargins(20, 6, 20, 8) : QMargins(36, 20, 36, 20));
    layout()->setSpacing(isTight ? 0 : 6);
    m_hint->setContentsMargins(0, isTight ? 0 : 8, 0, 0);
    QFont detailFont = m_detail->font();
    detailFont.setBold(!message.figures.isEmpty());
    m_detail->setFont(detailFont);
    const int room = m_room.width() - (isTight ? 68 : 100);
    for (const auto& [label, text] : {std::pair{m_caption, isTight ? QString() : message.caption},
                                      {m_title, message.title},
                                      {m_detail, message.detail},
                                      {m_remark, message.remark},
                                      {m_hint, message.hint}}) {
        QStringList lines = text.split(u'\n');
        for (QString& line : lines)
            line = label->fontMetrics().elidedText(line, Qt::ElideRight, room);
        label->setText(lines.join(u'\n'));
        label->setVisible(!text.isEmpty());
    }
    setInk(*m_remark, message.color);
    showFigures(message.figures, room, isTight);
    update();
    setVisible(!message.title.isEmpty());
}

void Banner::showFigures(const QList<Figure>& figures, int room, bool isTight)
{
    qDeleteAll(m_figures->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_figures->layout()->setContentsMargins(0, isTight ? 5 : 10, 0, isTight ? 5 : 0);
    m_figures->setVisible(!figures.isEmpty());
    for (const Figure& figure : figures) {
        const int width = std::max(room / static_cast<int>(figures.size()) - 6, 0);
        QLabel* value = makeLabel(boardColors::text, 1.6, QFont::Bold);
        value->setObjectName(figure.name);
        value->setText(figure.value);
        QLabel* caption = makeLabel(boardColors::quietText, 0.9);
        caption->setText(
            caption->fontMetrics().elidedText(figure.caption, Qt::ElideRight, width - 8));
        auto* tile = new QWidget;
        tile->setMinimumWidth(std::min(width, 5 * fontMetrics().height()));
        auto* column = new QVBoxLayout(tile);
        column->setContentsMargins(4, isTight ? 2 : 7, 4, isTight ? 4 : 9);
        column->setSpacing(0);
        for (QLabel* label : {value, caption})
            column->addWidget(label, 0, Qt::AlignCenter);
        m_figures->layout()->addWidget(tile);
        tile->show();
    }
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor& color = m_message.color;
    QColor backing = boardColors::surround;
    backing.setAlpha(232);
    QLinearGradient glow(0, 0, 0, height());
    glow.setColorAt(0, QColor(color.red(), color.green(), color.blue(), 50));
    glow.setColorAt(0.7, Qt::transparent);
    painter.setPen(QPen(color, 1.5));
    for (const QBrush& brush : {QBrush(backing), QBrush(glow)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 16));
    for (const QWidget* tile : m_figures->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        painter.drawRoundedRect(tile->geometry().translated(m_figures->pos()), 7, 7);
}

} // namespace ringbrick
