#include "engine/arcade/level_grid.h"

#include "engine/picture/board_colors.h"
#include "engine/picture/board_painter.h"
#include "engine/player/chrome.h"
#include "engine/ui/captions.h"

#include <QCache>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ringbrick {
namespace {

constexpr int narrowestCard = 164;
constexpr int cardMargin = 6;
constexpr int clearedRole = Qt::UserRole;

} // namespace

class LevelGrid::Cards : public QStyledItemDelegate {
public:
    explicit Cards(LevelGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    void setPack(const Pack& pack)
    {
        m_pack = &pack;
        m_thumbnails.clear();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return m_grid.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect card = option.rect.marginsRemoved(QMargins() + cardMargin);
        const int captionHeight = option.fontMetrics.height() + 12;
        const QRect picture = card.adjusted(4, 4, -4, -captionHeight);
        const bool isLit =
            option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isLit ? QPen(boardColors::accent, 2)
                              : QPen(boardColors::floor.lighter(150), 1));
        painter->setBrush(boardColors::surround);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        painter->drawImage(picture.topLeft(), thumbnail(index.row(), picture.size()));

        QRect caption(card.left() + 10, picture.bottom(), card.width() - 20, captionHeight);
        if (index.data(clearedRole).toBool()) {
            const QPointF tick(caption.right() - 7, caption.center().y() + 5);
            painter->setPen(
                QPen(boardColors::success, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawPolyline(QPolygonF{tick + QPointF(-4, -4), tick, tick + QPointF(7, -9)});
            caption.setRight(caption.right() - 16);
        }
        const QString number = QString::number(index.row() + 1) + "  ";
        painter->setPen(boardColors::quietText);
        painter->drawText(caption, Qt::AlignVCenter, number);
        caption.setLeft(caption.left() + option.fontMetrics.horizontalAdvance(number));
        painter->setPen(boardColors::text);
        painter->drawText(caption, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                                        caption.width()));
        painter->restore();
    }

private:
    const QImage& thumbnail(int level, QSize size) const
    {
        const double ratio = m_grid.devicePixelRatio();
        if (const QImage* known = m_thumbnails.object(level);
            !known || known->size() != size * ratio)
            m_thumbnails.insert(
                level, new QImage(levelPicture(*m_pack, m_pack->levels[level], size, ratio)));
        return *m_thumbnails.object(level);
    }

    LevelGrid& m_grid;
    const Pack* m_pack = nullptr;
    mutable QCache<int, QImage> m_thumbnails{200};
};

LevelGrid::LevelGrid(QWidget* parent) : QListWidget(parent), m_cards(new Cards(*this))
{
    setAccessibleName(tr("Levels"));
    setItemDelegate(m_cards);
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(narrowestCard + 24);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    styleScrollBar(*verticalScrollBar());
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit levelChosen(index.row()); });
}

void LevelGrid::showPack(const Pack& pack, const PackRecords& records)
{
    clear();
    m_cards->setPack(pack);
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        auto* item = new QListWidgetItem(levelTitle(pack, level), this);
        const bool cleared =
            !records.cleared.empty() && records.cleared.contains(levelKey(pack, level));
        item->setData(clearedRole, cleared);
        item->setData(Qt::AccessibleDescriptionRole, cleared ? tr("Cleared") : QString());
    }
    setCurrentRow(records.runIn(pack).value_or(Run()).level);
}

void LevelGrid::resizeEvent(QResizeEvent* event)
{
    // The scroll bar's room is kept even when it is not shown, or the two would chase each other.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    const int card = room / std::max(room / narrowestCard, 1);
    setGridSize({card, card * 3 / 4 + fontMetrics().height() + 16});
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(24);
}

void LevelGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Space)
        emit levelChosen(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace ringbrick
