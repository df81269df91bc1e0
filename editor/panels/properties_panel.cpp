#include "editor/panels/properties_panel.h"

#include "editor/document/curve_edits.h"
#include "editor/document/group_edits.h"
#include "editor/panels/forms.h"
#include "editor/panels/scrolling.h"
#include "engine/level/curve_fields.h"
#include "engine/level/motion_fields.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace ringbrick {

PropertiesPanel::PropertiesPanel(const ToolContext& context, QWidget* parent)
    : QScrollArea(parent), m_document(context.document)
{
    Document& document = m_document;
    m_sections = {{makeLevelForm(document),
                   [](const Selection& selection) { return selection == Selection(); }}};
    for (const Keyword<CurveType>& type : curveTypes())
        m_sections.push_back(
            {makeCurveForm(context, type.value), [&document, type](const Selection&) {
                 const Curve* curve = selectedCurve(document);
                 return curve && curve->type == type.value;
             }});
    m_sections.push_back({makeGroupForm(context),
                          [](const Selection& selection) { return !selection.group.empty(); }});
    for (const Keyword<MotionType>& type : motionTypes())
        m_sections.push_back(
            {makeMotionForm(context, type.value), [&document, type](const Selection&) {
                 const Motion* motion = selectedMotion(document);
                 return motion && motion->type == type.value;
             }});
    m_sections.push_back({makeBlockForm(document),
                          [](const Selection& selection) { return !selection.blocks.empty(); }});
    m_sections.push_back({makeRingForm(document),
                          [](const Selection& selection) { return !selection.rings.empty(); }});

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(14);
    for (const Section& section : m_sections)
        column->addWidget(section.form);
    column->addStretch();
    setScrollingPage(*this, page);

    connect(&document, &Document::changed, this, [this](const Change& change) {
        const bool onlyBricks =
            !change.levels.empty() && !change.settings && !change.palette && !change.info;
        if (!onlyBricks || m_document.selection() != Selection())
            refresh();
    });
    connect(&document, &Document::stageChanged, this, &PropertiesPanel::refresh);
    connect(&document, &Document::levelSwitched, this, &PropertiesPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &PropertiesPanel::refresh);
    refresh();
}

QSize PropertiesPanel::minimumSizeHint() const
{
    return {widthToShow(*this, *m_sections.front().form), QScrollArea::minimumSizeHint().height()};
}

QSize PropertiesPanel::sizeHint() const
{
    return {minimumSizeHint().width() + 24, QScrollArea::sizeHint().height()};
}

void PropertiesPanel::keyPressEvent(QKeyEvent* event)
{
    if (endsTyping(*event, m_document))
        emit finished();
    else
        QScrollArea::keyPressEvent(event);
}

void PropertiesPanel::refresh()
{
    const Selection& selection = m_document.selection();
    for (const auto& [form, isShownFor] : m_sections) {
        const bool shown = isShownFor(selection);
        if (shown)
            form->refresh();
        else if (form->isAncestorOf(window()->focusWidget()))
            emit finished();
        form->setVisible(shown);
        form->setEnabled(!m_document.groups().isLocked(selection.group));
    }
}

} // namespace ringbrick
