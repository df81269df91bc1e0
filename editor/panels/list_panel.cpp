#include "editor/panels/list_panel.h"

#include <QListView>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QVBoxLayout>

namespace ringbrick {

ListPanel::ListPanel(const QString& name, QSize iconSize, QWidget* parent)
    : QWidget(parent), m_list(new QListView), m_buttons(new QToolBar), m_footer(new QHBoxLayout)
{
    m_list->setAccessibleName(name);
    m_list->setIconSize(iconSize);
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_buttons->setIconSize({18, 18});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list);
    column->addLayout(m_footer);
    m_footer->addWidget(m_buttons);
}

void ListPanel::addCommands(const QList<QAction*>& commands)
{
    m_list->addActions(commands);
    for (QAction* command : commands) {
        if (!command->icon().isNull())
            m_buttons->addAction(command);
    }
}

void ListPanel::addFooter(QWidget* widget)
{
    m_buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_footer->setContentsMargins(0, 0, 2, 0);
    m_footer->addWidget(widget, 1);
}

QSize ListPanel::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(u'0') * 16 + 100, 280};
}

void ListPanel::setModel(QAbstractItemModel* model)
{
    model->setParent(this);
    m_list->setModel(model);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!m_showing && current.isValid())
                    pick(current.row());
            });
}

void ListPanel::showCurrent(int row)
{
    const QScopedValueRollback showing(m_showing, true);
    m_list->selectionModel()->setCurrentIndex(m_list->model()->index(row, 0),
                                              QItemSelectionModel::ClearAndSelect);
}

} // namespace ringbrick
