#include "editor/panels/palette_panel.h"

#include "editor/panels/drop_box.h"
#include "editor/panels/icons.h"

#include <QLineEdit>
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

    auto* drop = new DropBox;
    drop->setObjectName("brushDrop");
    drop->setAccessibleName(tr("Item for the drop brush"));
    drop->setToolTip(tr("The item that the Drop tool (D) gives; None takes drops away"));
    drop->showDrop(tools.context().drop);
    drop->lineEdit()
        ->addAction(themedIcon("drop"), QLineEdit::LeadingPosition)
        ->setText(tr("Drop tool"));
    connect(drop->lineEdit()->actions().constFirst(), &QAction::triggered, &tools,
            [&tools] { tools.setTool("drop"); });
    connect(drop, &DropBox::edited, &tools, [&tools](const std::string& name) {
        tools.changeOptions([&](ToolOptions& options) { options.drop = name; });
        tools.setTool("drop");
    });
    connect(drop, &DropBox::finished, this, &PalettePanel::finished);
    connect(&tools, &ToolBox::optionsChanged, drop,
            [drop, &tools] { drop->showDrop(tools.context().drop); });
    addFooter(drop);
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
    if (const auto index = m_tools.context().kindIndex())
        showCurrent(*index);
}

} // namespace ringbrick
