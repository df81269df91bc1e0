#include "editor/panels/palette_panel.h"

#include "editor/panels/icons.h"

#include <QListView>
#include <QStandardItemModel>

namespace ringbrick {

PalettePanel::PalettePanel(Document& document, ToolBox& tools, QWidget* parent)
    : ListPanel(tr("Brick kinds"), kindIconSize, parent), m_document(document), m_tools(tools),
      m_kinds(new QStandardItemModel)
{
    setModel(m_kinds);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.palette || change.info)
            fill();
    });
    connect(&tools, &ToolBox::optionsChanged, this, &PalettePanel::showChosenKind);
    fill();

    list().setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(list().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PalettePanel::chooseMarked);
}

/// In the order that they were marked in, which is the order of a pattern.
void PalettePanel::chooseMarked()
{
    if (isShowing())
        return;
    std::vector<std::string> names;
    for (const QModelIndex& row : list().selectionModel()->selectedIndexes())
        names.push_back(m_document.pack().kinds[row.row()].name);
    m_tools.changeOptions([&](ToolOptions& options) {
        if (names.empty())
            return;
        options.kindName = names.front();
        options.moreKinds = {names.begin() + 1, names.end()};
    });
}

void PalettePanel::fill()
{
    m_kinds->clear();
    QList<QStandardItem*> items;
    for (const Kind& kind : m_document.pack().kinds) {
        auto* item = new QStandardItem(kindIcon(kind, m_document.pack()),
                                       QString::fromStdString(kind.name).simplified());
        const QString traits = kind.indestructible
                                   ? tr("Indestructible")
                                   : tr("Hits: %L1, score: %L2").arg(kind.hits).arg(kind.score);
        item->setToolTip(
            "<b>" + item->text().toHtmlEscaped() + "</b><br>" + traits +
            (items.size() < 9 ? "<br>" + tr("Key: %1").arg(items.size() + 1) : QString()));
        item->setSizeHint({0, std::max(kindIconSize.height(), fontMetrics().height()) + 7});
        items.append(item);
    }
    m_kinds->appendColumn(items);
    showChosenKind();
}

void PalettePanel::showChosenKind()
{
    const std::optional<int> first = m_tools.context().kindIndex();
    if (!first)
        return;
    const std::vector<std::string> names = m_tools.context().kindNames();
    const std::set<std::string_view> chosen(names.begin(), names.end());
    std::vector<int> rows;
    for (int row = 0; const Kind& kind : m_document.pack().kinds) {
        if (chosen.contains(kind.name))
            rows.push_back(row);
        ++row;
    }
    std::vector<int> marked;
    for (const QModelIndex& row : list().selectionModel()->selectedIndexes())
        marked.push_back(row.row());
    std::ranges::sort(marked);
    if (marked != rows)
        showSelected(*first, rows);
}

} // namespace ringbrick
