#include "editor/window/options_bar.h"

#include "editor/document/level_edits.h"
#include "editor/panels/form.h"
#include "editor/panels/icons.h"
#include "editor/window/actions.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

// The bar's machinery. What it shows is in options_bar_parts.cpp.

namespace ringbrick {

OptionsBar::OptionsBar(ToolBox& tools, const Actions& actions, QWidget* parent)
    : QToolBar(tr("Tool Options"), parent), m_tools(tools), m_document(tools.context().document),
      m_context(tools.context()), m_actions(actions)
{
    setObjectName("optionsBar");
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);

    addText();
    addCurve();
    addGates();
    addShape();
    addPattern();
    addSelection();
    addCells();
    addGap();
    addDrop();
    addMotions();
    addLinks();
    addTurns();
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    // The bar keeps one height, so that the canvas does not jump from tool to tool.
    space->setMinimumHeight(findChild<NumberBox*>()->sizeHint().height());
    addWidget(space);

    connect(&tools, &ToolBox::optionsChanged, this, &OptionsBar::refresh);
    connect(&m_document, &Document::levelSwitched, this, &OptionsBar::refresh);
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.settings || change.palette || change.info)
            refresh();
    });
    refresh();
}

void OptionsBar::keyPressEvent(QKeyEvent* event)
{
    if (endsTyping(*event, m_document))
        emit finished();
    else
        QToolBar::keyPressEvent(event);
}

void OptionsBar::refresh()
{
    for (const auto& action : m_refreshers)
        action();
    m_shownTool = &m_tools.tool();
}

void OptionsBar::beginPart(Option option, std::function<bool()> applies)
{
    auto* part = new QWidget;
    part->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_part = new QHBoxLayout(part);
    m_part->setContentsMargins(4, 0, 6, 0);
    m_part->setSpacing(5);
    QAction* holder = addWidget(part);
    m_refreshers.emplace_back([=, this, applies = std::move(applies)] {
        const bool shows =
            std::ranges::count(m_tools.tool().options, option) > 0 && (!applies || applies());
        if (!shows && part->isAncestorOf(window()->focusWidget()))
            emit finished();
        holder->setVisible(shows);
    });
}

void OptionsBar::addField(const FieldText& text, QWidget* field, bool isLabelled)
{
    field->setObjectName("option." + QLatin1StringView(text.key));
    field->setAccessibleName(Form::translated(text.label));
    field->setToolTip("<p>" + Form::translated(text.help).toHtmlEscaped() + "</p>");
    if (isLabelled) {
        auto* label = new QLabel(field->accessibleName());
        label->setBuddy(field);
        label->setToolTip(field->toolTip());
        m_part->addSpacing(m_part->isEmpty() ? 0 : 4);
        m_part->addWidget(label);
    }
    m_part->addWidget(field);
}

void OptionsBar::addChoice(const FieldText& text, const QList<Choice>& choices,
                           const std::function<int()>& get, const std::function<void(int)>& set)
{
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    for (const Choice& choice : choices)
        box->addItem(choice.icon.isEmpty() ? QIcon() : themedIcon(choice.icon), choice.text);
    addField(text, box, false);
    // The list also needs room for its mark.
    box->view()->setMinimumWidth(box->sizeHint().width() + box->iconSize().width());
    connect(box, &QComboBox::activated, this, set);
    connect(box, &QComboBox::activated, this, [box, this] { finishAfterClick(*box); });
    m_refreshers.emplace_back([=] { box->setCurrentIndex(get()); });
}

void OptionsBar::addFlag(const FieldText& text, const std::function<bool()>& get,
                         const std::function<void(bool)>& set)
{
    auto* box = new QCheckBox(Form::translated(text.label));
    box->setFocusPolicy(Qt::TabFocus);
    addField(text, box, false);
    connect(box, &QCheckBox::clicked, this, set);
    connect(box, &QCheckBox::clicked, this, [box, this] { finishAfterClick(*box); });
    m_refreshers.emplace_back([=] { box->setChecked(get()); });
}

NumberBox* OptionsBar::addNumber(const FieldText& text, Quantity quantity)
{
    auto* box = new NumberBox(quantity);
    const int digits = quantity.isWhole() ? 5 : 9;
    box->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * digits + box->sizeHint().height());
    addField(text, box, true);
    return box;
}

void OptionsBar::addWholeOption(const FieldText& text, int least, int most,
                                int ToolOptions::* member)
{
    NumberBox* box = addNumber(text, {Unit::Count, 1.0 * least, 1.0 * most});
    connect(box, &NumberBox::edited, this, [=, this](double value) {
        m_tools.changeOptions(
            [&](ToolOptions& options) { options.*member = static_cast<int>(value); });
    });
    m_refreshers.emplace_back([=, this] { box->showValue(m_context.*member); });
}

void OptionsBar::addGridNumber(std::string_view key, const char* label)
{
    const NumberFields<LevelSettings> grid =
        std::ranges::find(levelGroups(), "grid", &FieldGroup::key)->fields;
    const NumberField<LevelSettings>& field = *std::ranges::find(grid, key, &FieldText::key);
    NumberBox* box = addNumber({field.key, label, field.help}, field.quantity);
    box->setAccessibleName(Form::translated(field.label));
    editWith(*box, m_document, field, field.unset != nullptr,
             [&field, this](std::optional<double> value) {
                 changeSettings(m_document, [&](LevelSettings& level) {
                     value ? field.assign(level, *value) : field.unset(level);
                 });
             });
    m_refreshers.emplace_back([&field, box, this] {
        box->showValue(field.value(m_context.level()),
                       field.unset && !field.isStored(m_context.level()));
    });
}

void OptionsBar::addCommand(const char* id, const QString& text)
{
    QAction* action = m_actions.find(id);
    if (!text.isEmpty())
        action->setIconText(text);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_part->addWidget(button);
    connect(button, &QToolButton::clicked, this, [button, this] { finishAfterClick(*button); });
}

/// A click leaves the keyboard in the field that was typed in last, where shortcuts would be text.
void OptionsBar::finishAfterClick(const QWidget& control)
{
    if (window()->focusWidget() != &control)
        emit finished();
}

} // namespace ringbrick
