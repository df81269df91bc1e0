#include "editor/panels/palette_panel.h"

#include "editor/panels/icons.h"

#include <QStandardItemModel>

namespace ringbrick {

PalettePanel::PalettePanel(Document& document, ToolBox& tools, QWidget* parent)
    : ListPanel(tr("Brick kinds"), kindIconSize, parent), m_document(document), m_tools(tools),
      m_kinds(new QStandardItemModel)
{
    setModel(m_kinds);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.palette)
            fill();
    });
    connect(&tools, &ToolBox::optionsChanged, this, &PalettePanel::showChosenKind);
    fill();
}

void PalettePanel::pick(int row)
{
    m_tools.setKind(m_document.pack().kinds[row].name);
}

void PalettePanel::fill()
{
    m_kinds->clear();
    QList<QStandardItem*> items;
    for (const Kind& kind : m_document.pack().kinds) {
        auto* item =
            new QStandardItem(kindIcon(kind), QString::fromStdString(kind.name).simplified());
        const QString traits = kind.indestructible
                                   ? tr("Indestructible")
                                   : tr("Hits: %L1, score: %L2").arg(kind.hits).arg(kind.score);
        item->setToolTip("<b>" + item->text().toHtmlEscaped() + "</b><br>" + traits);
        item->setSizeHint({0, std::max(kindIconSize.height(), fontMetrics().height()) + 7});
        items.append(item);
    }
    m_kinds->appendColumn(items);
    showChosenKind();
}

void PalettePanel::showChosenKind()
{
    if (const auto index = m_tools.context().kindIndex())
        showCurrent(*index);
}

} // namespace ringbrick
