#include "editor/panels/properties_panel.h"

#include "editor/panels/forms.h"
#include "editor/panels/scrolling.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace ringbrick {

PropertiesPanel::PropertiesPanel(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_levelForm(makeLevelForm(document)),
      m_blockForm(makeBlockForm(document)), m_ringForm(makeRingForm(document))
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(14);
    for (Form* form : {m_levelForm, m_blockForm, m_ringForm})
        column->addWidget(form);
    column->addStretch();
    setScrollingPage(*this, page);

    connect(&document, &Document::changed, this, [this](const Change& change) {
        const bool onlyBricks =
            !change.levels.empty() && !change.settings && !change.palette && !change.info;
        if (!onlyBricks || !m_document.selection().isEmpty())
            refresh();
    });
    connect(&document, &Document::levelSwitched, this, &PropertiesPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &PropertiesPanel::refresh);
    refresh();
}

QSize PropertiesPanel::minimumSizeHint() const
{
    return {widthToShow(*this, *m_levelForm), QScrollArea::minimumSizeHint().height()};
}

QSize PropertiesPanel::sizeHint() const
{
    return {minimumSizeHint().width() + 24, QScrollArea::sizeHint().height()};
}

void PropertiesPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_document.cancelAmending();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Escape)
        emit finished();
    else
        QScrollArea::keyPressEvent(event);
}

void PropertiesPanel::refresh()
{
    const Selection& selection = m_document.selection();
    for (const auto& [form, shown] : {std::pair{m_levelForm, selection.isEmpty()},
                                      {m_blockForm, !selection.blocks.empty()},
                                      {m_ringForm, !selection.rings.empty()}}) {
        if (shown)
            form->refresh();
        else if (form->isAncestorOf(window()->focusWidget()))
            emit finished();
        form->setVisible(shown);
    }
}

} // namespace ringbrick
