#include "editor/panels/items_panel.h"

#include "editor/panels/icons.h"
#include "engine/ui/captions.h"

#include <QListView>
#include <QStandardItemModel>
#include <QTimer>

namespace ringbrick {
namespace {

constexpr QSize tokenIconSize(22, 22);

QString describe(const ItemSort& item)
{
    const ItemInfo& info = infoOf(item.effect);
    QStringList lines = {"<b>" + dropLabel(item.name).toHtmlEscaped() + "</b>",
                         QCoreApplication::translate("Effect", info.help).toHtmlEscaped()};
    if (info.amount.label)
        lines.append(ItemsPanel::tr("%1: %L2")
                         .arg(QCoreApplication::translate("Effect", info.amount.label))
                         .arg(item.amount, 0, 'g', 10));
    if (info.seconds > 0)
        lines.append(item.seconds > 0 ? ItemsPanel::tr("For %L1 s").arg(item.seconds)
                                      : ItemsPanel::tr("Until a life is lost"));
    return lines.join("<br>");
}

} // namespace

ItemsPanel::ItemsPanel(Document& document, ToolBox& tools, QWidget* parent)
    : ListPanel(tr("Items"), tokenIconSize, parent), m_document(document), m_tools(tools),
      m_rows(new QStandardItemModel)
{
    setModel(m_rows);
    connect(&document, &Document::changed, this, &ItemsPanel::fill);
    connect(&tools, &ToolBox::optionsChanged, this, &ItemsPanel::showChosen);
    // The row that is marked already picks nothing new, but should still take up the tool.
    connect(&list(), &QListView::clicked, this,
            [this](const QModelIndex& row) { pick(row.row()); });
    fill();
}

void ItemsPanel::pick(int row)
{
    m_tools.changeOptions([&](ToolOptions& options) { options.drop = m_names.at(row); });
    m_tools.setTool("drop");
}

void ItemsPanel::fill()
{
    if (m_listed == m_document.pack().items)
        return;
    m_listed = m_document.pack().items;
    const ItemSet items(*m_listed);
    std::vector<ItemSort> sorts(items.all().begin(), items.all().end());
    std::ranges::rotate(sorts, sorts.begin() + usualItemCount);
    m_rows->clear();
    m_names.clear();
    for (const ItemSort& sort : sorts) {
        auto* row = new QStandardItem(tokenIcon(sort), dropLabel(sort.name));
        row->setToolTip(describe(sort));
        row->setSizeHint({0, std::max(tokenIconSize.height(), fontMetrics().height()) + 4});
        QFont weight = font();
        weight.setBold(sort.isOwn);
        row->setFont(weight);
        m_rows->appendRow(row);
        m_names.push_back(sort.name);
    }
    showChosen();
}

void ItemsPanel::showEvent(QShowEvent* event)
{
    ListPanel::showEvent(event);
    // The pack's own come first, and matter more than which of the usual ones is chosen.
    if (findItem(m_tools.context().drop))
        QTimer::singleShot(0, &list(), &QListView::scrollToTop);
}

void ItemsPanel::showChosen()
{
    const auto chosen = std::ranges::find(m_names, m_tools.context().drop);
    if (chosen == m_names.end())
        showSelected(-1, {});
    else
        showCurrent(static_cast<int>(chosen - m_names.begin()));
}

} // namespace ringbrick
