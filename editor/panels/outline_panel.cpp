#include "editor/panels/outline_panel.h"

#include "editor/document/group_edits.h"
#include "editor/panels/icons.h"
#include <QCollator>
#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace ringbrick {

namespace {

constexpr int groupNameRole = Qt::UserRole;

} // namespace

OutlinePanel::OutlinePanel(Document& document, QWidget* parent)
    : QTreeWidget(parent), m_document(document)
{
    setAccessibleName(tr("Outline"));
    setFocusPolicy(Qt::TabFocus);
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIconSize({16, 16});
    setIndentation(14);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(iconSize().width());
    header()->setDefaultSectionSize(iconSize().width() + 8);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    for (const char* icon :
         {"group", "motion", "goal", "link", "shown", "hidden", "locked", "unlocked"})
        m_icons[icon] = themedIcon(icon);
    m_refill.setSingleShot(true);
    connect(&m_refill, &QTimer::timeout, this, &OutlinePanel::refill);
    connect(&document, &Document::historyChanged, &m_refill, qOverload<>(&QTimer::start));
    connect(&document, &Document::stageChanged, &m_refill, qOverload<>(&QTimer::start));
    connect(&document, &Document::levelSwitched, &m_refill, qOverload<>(&QTimer::start));
    connect(&document, &Document::selectionChanged, this, &OutlinePanel::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const std::string name = groupOf(selectedItems().value(0));
            !m_isShowing && !name.empty())
            m_document.setSelection(m_document.groups().membersOf(name));
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (m_isShowing)
            return;
        // Once the field has closed: a new selection would close it a second time.
        QTimer::singleShot(
            0, this, [this, name = groupOf(item), text = item->text(NameColumn).toStdString()] {
                if (m_document.level().groups.contains(name))
                    m_document.perform(tr("Rename Group"),
                                       [&] { renameGroup(m_document, name, text); });
                m_refill.start();
            });
    });
    connect(itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &OutlinePanel::finished,
            Qt::QueuedConnection);
    refill();
}

QTreeWidgetItem* OutlinePanel::itemOf(const std::string& name) const
{
    const auto found = m_items.find(name);
    return found == m_items.end() ? nullptr : found->second;
}

std::string OutlinePanel::groupOf(const QTreeWidgetItem* item) const
{
    const std::string name =
        item ? item->data(NameColumn, groupNameRole).toString().toStdString() : "";
    return m_document.level().groups.contains(name) ? name : "";
}

void OutlinePanel::refill()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const Groups& groups = m_document.level().groups;
    std::vector<std::pair<std::string, std::string>> parents;
    for (const auto& [name, group] : groups)
        parents.emplace_back(name, group.parent);
    if (parents != m_listedParents) {
        std::set<std::string> folded;
        for (const auto& [name, item] : std::exchange(m_items, {})) {
            if (item->childCount() > 0 && !item->isExpanded())
                folded.insert(name);
        }
        clear();
        for (const auto& [name, parent] : parents)
            m_items[name] = new QTreeWidgetItem;
        // "Group 10" comes after "Group 9".
        QCollator collator;
        collator.setNumericMode(true);
        m_listedParents = parents;
        std::ranges::stable_sort(parents, collator, [](const auto& entry) {
            return QString::fromStdString(entry.first);
        });
        for (const auto& [name, parent] : parents)
            (parent.empty() ? invisibleRootItem() : m_items.at(parent))->addChild(m_items.at(name));
        expandAll();
        for (const std::string& name : folded) {
            if (QTreeWidgetItem* item = itemOf(name))
                item->setExpanded(false);
        }
    }
    for (const auto& [name, group] : groups)
        describe(*m_items.at(name), name, group);
    showSelection();
}

void OutlinePanel::describe(QTreeWidgetItem& item, const std::string& name,
                            const Group& group) const
{

    const QString text = QString::fromStdString(name);
    const char* icon = group.motion ? "motion" : "group";
    if (name == m_document.level().goal)
        icon = "goal";
    else if (!group.after.empty() || !group.until.empty())
        icon = "link";
    item.setFlags(item.flags() | Qt::ItemIsEditable);
    item.setText(NameColumn, text);
    item.setData(NameColumn, groupNameRole, text);
    item.setToolTip(NameColumn, "<p>" + text.toHtmlEscaped() + "</p>");
    item.setIcon(NameColumn, m_icons.at(icon));
    item.setData(NameColumn, Qt::ForegroundRole,
                 m_document.groups().isLocked(name) ? palette().brush(QPalette::PlaceholderText)
                                                    : QVariant());
    item.setIcon(HiddenColumn, m_icons.at(group.hiddenInEditor ? "hidden" : "shown"));
    item.setIcon(LockedColumn, m_icons.at(group.locked ? "locked" : "unlocked"));
    for (const int role : {Qt::ToolTipRole, Qt::AccessibleTextRole}) {
        item.setData(HiddenColumn, role,
                     group.hiddenInEditor ? tr("Hidden in the editor; it still plays")
                                          : tr("Shown"));
        item.setData(LockedColumn, role, group.locked ? tr("Locked") : tr("Not locked"));
    }
}

void OutlinePanel::showSelection()
{
    const QScopedValueRollback showing(m_isShowing, true);
    setCurrentItem(itemOf(m_document.selection().group), NameColumn,
                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void OutlinePanel::toggle(const std::string& name, int column)
{
    const bool hides = column == HiddenColumn;
    bool Group::* flag = hides ? &Group::hiddenInEditor : &Group::locked;
    m_document.perform(hides ? tr("Hide or Show Group") : tr("Lock or Unlock Group"), [&] {
        changeGroup(m_document, name, [flag](Group& group) { group.*flag = !(group.*flag); });
    });
}

void OutlinePanel::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    const std::string name = groupOf(itemAt(point));
    if (name.empty())
        m_document.setSelection({});
    else if (const int column = columnAt(point.x());
             column != NameColumn && event->button() == Qt::LeftButton)
        toggle(name, column);
    else
        QTreeWidget::mousePressEvent(event);
}

void OutlinePanel::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (columnAt(event->position().toPoint().x()) == NameColumn)
        QTreeWidget::mouseDoubleClickEvent(event);
    else
        mousePressEvent(event);
}

void OutlinePanel::keyPressEvent(QKeyEvent* event)
{
    if (const std::string name = groupOf(currentItem());
        event->key() == Qt::Key_Space && !name.empty() && currentColumn() != NameColumn)
        toggle(name, currentColumn());
    else
        QTreeWidget::keyPressEvent(event);
}

void OutlinePanel::dropEvent(QDropEvent* event)
{
    const QTreeWidgetItem* target = itemAt(event->position().toPoint());
    const std::string parent =
        groupOf(target && dropIndicatorPosition() != OnItem ? target->parent() : target);
    if (const std::string name = groupOf(selectedItems().value(0)); !name.empty())
        m_document.perform(tr("Nest Group"), [&] { nestGroup(m_document, name, parent); });
    // The view must move no rows of its own: they follow the document.
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

void OutlinePanel::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_items.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12),
                     Qt::AlignCenter | Qt::TextWordWrap,
                     tr("No groups yet. Select some bricks, and choose Motion > Group."));
}

} // namespace ringbrick
