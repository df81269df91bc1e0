#include "engine/player/notice_bar.h"

#include "engine/picture/board_colors.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/chrome.h"
#include "engine/ui/captions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace ringbrick {
namespace {

constexpr int noticePadding = 12;
constexpr int noticeSpacing = 6;

QString noticeText(const Tally::Notice& notice)
{
    const QString name = shortLine(notice.name);
    switch (notice.type) {
    case Tally::Notice::Type::Cleared:
        return NoticeBar::tr("Cleared: %1").arg(name);
    case Tally::Notice::Type::Arrived:
        return NoticeBar::tr("Incoming: %1").arg(name);
    case Tally::Notice::Type::Caught:
        return NoticeBar::tr("Caught: %1").arg(name);
    case Tally::Notice::Type::ExtraLife:
        break;
    }
    return NoticeBar::tr("Extra life");
}

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(noticeSpacing);
    for (const Tally::NoticeLook& look : Tally::noticeLooks) {
        QLabel* label = makeLabel(toQt(look.color), 1.1, QFont::DemiBold);
        label->setObjectName(QString(look.name) + "Notice");
        label->setContentsMargins(noticePadding, 3, noticePadding, 4);
        row->addWidget(label);
        m_labels.append(label);
    }
    hide();
}

void NoticeBar::showNotices(const std::vector<Tally::Notice>& notices)
{
    setVisible(!notices.empty());
    if (notices.empty())
        return;
    const int room = std::min(parentWidget()->width() / static_cast<int>(notices.size()),
                              20 * fontMetrics().height()) -
                     2 * (noticePadding + noticeSpacing);
    for (int type = 0; type < m_labels.size(); ++type) {
        QLabel& label = *m_labels[type];
        const auto notice = std::ranges::find(notices, static_cast<Tally::Notice::Type>(type),
                                              &Tally::Notice::type);
        label.setVisible(notice != notices.end());
        if (notice != notices.end())
            label.setText(
                label.fontMetrics().elidedText(noticeText(*notice), Qt::ElideRight, room));
    }
    const QSize size = sizeHint();
    setGeometry({QPoint((parentWidget()->width() - size.width()) / 2, 2), size});
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor backing = boardColors::surround;
    backing.setAlpha(215);
    painter.setBrush(backing);
    for (const QLabel* label : std::as_const(m_labels)) {
        if (label->isHidden())
            continue;
        const QRectF pill = QRectF(label->geometry()).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.setPen(label->palette().color(QPalette::WindowText));
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    }
}

} // namespace ringbrick
