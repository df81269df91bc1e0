#include "editor/panels/list_panel.h"

#include <QListView>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QVBoxLayout>

namespace ringbrick {

ListPanel::ListPanel(const QString& name, QSize iconSize, QWidget* parent)
    : QWidget(parent), m_list(new QListView), m_buttons(new QToolBar)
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
    column->addWidget(m_buttons);
}

void ListPanel::addCommands(const QList<QAction*>& commands)
{
    m_list->addActions(commands);
    for (QAction* command : commands) {
        if (!command->icon().isNull())
            m_buttons->addAction(command);
    }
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

void ListPanel::showSelected(int current, const std::vector<int>& rows)
{
    const QScopedValueRollback showing(m_showing, true);
    const QAbstractItemModel& model = *m_list->model();
    // Through the view, so that Shift+click reaches from here.
    m_list->setCurrentIndex(model.index(current, 0));
    QItemSelection runs;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](int a, int b) { return b != a + 1; });
        last = last == rows.end() ? last - 1 : last;
        runs.select(model.index(*first, 0), model.index(*last, 0));
        first = last + 1;
    }
    m_list->selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
}

} // namespace ringbrick
