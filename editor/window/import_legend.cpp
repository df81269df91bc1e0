#include "editor/window/import_legend.h"

#include "engine/picture/qt_geometry.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace ringbrick {
namespace {

constexpr int firstRoleColumn = 2;
constexpr std::array rolesShown = {Role::Empty, Role::Brick, Role::Solid};
constexpr std::size_t mostValuesShown = 500;

/// Draws an item's check state as a radio button, and sets it at a click anywhere in the cell.
class RadioDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QStyle& style = *option.widget->style();
        const int side = style.pixelMetric(QStyle::PM_ExclusiveIndicatorWidth);
        QStyleOptionButton button;
        button.initFrom(option.widget);
        button.rect =
            QStyle::alignedRect(option.direction, Qt::AlignCenter, {side, side}, option.rect);
        button.state = option.state & (QStyle::State_Enabled | QStyle::State_HasFocus);
        button.state |= QStyle::State_KeyboardFocusChange;
        button.state |= index.data(Qt::CheckStateRole).toInt() == Qt::Checked ? QStyle::State_On
                                                                              : QStyle::State_Off;
        style.drawPrimitive(QStyle::PE_IndicatorRadioButton, &button, painter, option.widget);
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model,
                     const QStyleOptionViewItem& /*option*/, const QModelIndex& index) override
    {
        const bool isSpace = event->type() == QEvent::KeyPress &&
                             static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        return (isSpace || event->type() == QEvent::MouseButtonRelease) &&
               model->setData(index, Qt::Checked, Qt::CheckStateRole);
    }
};

} // namespace

ImportLegend::ImportLegend()
{
    setObjectName("importLegend");
    setAccessibleName(tr("Legend"));
    setColumnCount(firstRoleColumn + static_cast<int>(rolesShown.size()));
    setHorizontalHeaderLabels({tr("Value"), tr("Count"), tr("Empty"), tr("Brick"), tr("Solid")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    setShowGrid(false);
    setWordWrap(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumSize(fontMetrics().horizontalAdvance(u'0') * 42, fontMetrics().height() * 5);
    for (int column = firstRoleColumn; column < columnCount(); ++column)
        setItemDelegateForColumn(column, new RadioDelegate(this));
    connect(this, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* item) { choose(*item); });
}

void ImportLegend::list(const Legend& legend)
{
    const QSignalBlocker quiet(this);
    setRowCount(static_cast<int>(std::min(legend.size(), mostValuesShown)));
    for (int row = 0; row < rowCount(); ++row) {
        const LegendEntry& entry = legend[row];
        const QString name = entry.symbol.isEmpty() ? tr("(blank)") : entry.symbol.simplified();
        auto* value = new QTableWidgetItem(name);
        value->setData(Qt::UserRole, entry.symbol);
        value->setData(Qt::DecorationRole,
                       entry.color && (entry.role != Role::Empty || name.startsWith(u'#'))
                           ? toQt(*entry.color)
                           : QColor(Qt::transparent));
        setItem(row, 0, value);
        setItem(row, 1, new QTableWidgetItem(locale().toString(entry.count)));
        item(row, 1)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        for (int column = firstRoleColumn; const Role role : rolesShown) {
            auto* choice = new QTableWidgetItem;
            choice->setCheckState(role == entry.role ? Qt::Checked : Qt::Unchecked);
            choice->setData(Qt::AccessibleTextRole,
                            tr("%1: %2").arg(name, horizontalHeaderItem(column)->text()));
            setItem(row, column++, choice);
        }
    }
}

void ImportLegend::choose(const QTableWidgetItem& chosen)
{
    if (chosen.checkState() != Qt::Checked)
        return;
    for (int column = firstRoleColumn; column < columnCount(); ++column) {
        if (column != chosen.column())
            item(chosen.row(), column)->setCheckState(Qt::Unchecked);
    }
    onChoice(item(chosen.row(), 0)->data(Qt::UserRole).toString(),
             rolesShown.at(chosen.column() - firstRoleColumn));
}

} // namespace ringbrick
