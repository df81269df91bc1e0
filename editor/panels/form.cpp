#include "editor/panels/form.h"

#include "editor/document/item_edits.h"
#include "editor/panels/color_button.h"
#include "editor/panels/drop_box.h"
#include "editor/panels/icons.h"
#include "editor/panels/picture_box.h"
#include "editor/panels/property_table.h"
#include "editor/tools/grid.h"
#include "engine/level/limits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QWheelEvent>

namespace ringbrick {
namespace {

class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString stepName(const FieldText& text)
{
    return Form::tr("Change %1").arg(Form::translated(text.label));
}

} // namespace

void editWith(NumberBox& box, Document& document, const FieldText& text, bool canUnset,
              const std::function<void(std::optional<double>)>& set)
{
    QObject::connect(&box, &NumberBox::edited, &box, [=, &box, &document](double value) {
        document.amend(&box, stepName(text), [&] { set(value); });
    });
    // Text that is no number puts back the value from before the typing.
    QObject::connect(&box, &NumberBox::invalidated, &box, [=, &box, &document](bool empty) {
        document.amend(&box, stepName(text), [&] {
            if (empty && canUnset)
                set(std::nullopt);
        });
    });
    QObject::connect(&box, &NumberBox::editingFinished, &document, &Document::endAmending);
    QObject::connect(&document, &Document::interrupted, &box, &NumberBox::endTyping);
    const auto followArena = [&box, &document] {
        box.setLengthStep(roundBelow(document.level().arena.shorterSide() / 200));
    };
    QObject::connect(&document, &Document::levelSwitched, &box, followArena);
    QObject::connect(&document, &Document::historyChanged, &box, followArena);
    followArena();
}

bool endsTyping(const QKeyEvent& event, Document& document)
{
    if (event.key() == Qt::Key_Escape)
        document.cancelAmending();
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter ||
           event.key() == Qt::Key_Escape;
}

Form::Form(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setVerticalSpacing(4);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::refresh()
{
    for (const auto& action : m_refreshers)
        action();
}

QString Form::translated(const char* text)
{
    return QCoreApplication::translate("Field", text);
}

QLabel* Form::addHeading(const QString& text)
{
    auto* heading = new QLabel(text);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, m_rows->rowCount() == 0 ? 0 : 8, 0, 1);
    m_rows->addRow(heading);
    return heading;
}

void Form::addRow(const FieldText& text, QWidget* field)
{
    auto* label = new QLabel(translated(text.label));
    // The same in every form, so that fields do not jump as the selection changes.
    label->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 11);
    label->setBuddy(field);
    field->setObjectName(QString::fromStdString(std::string(text.key)));
    field->setAccessibleName(label->text());
    for (QWidget* widget : {static_cast<QWidget*>(label), field})
        widget->setToolTip("<p>" + translated(text.help).toHtmlEscaped() + "</p>");
    m_rows->addRow(label, field);
}

void Form::showRow(QWidget* field, bool visible)
{
    if (m_rows->isRowVisible(field) != visible)
        m_rows->setRowVisible(field, visible);
}

void Form::amendByTyping(const QWidget* field, const FieldText& text,
                         const std::function<void()>& edits)
{
    const QScopedValueRollback typing(m_typedIn, field);
    m_document.amend(field, stepName(text), edits);
}

void Form::addText(const FieldText& text, const std::function<std::string()>& get,
                   const std::function<void(std::string)>& set)
{
    auto* box = new TextBox;
    addRow(text, box);
    connect(box, &QLineEdit::textEdited, this, [=, this](const QString& typed) {
        amendByTyping(box, text, [&] { set(typed.toStdString()); });
    });
    connect(box, &QLineEdit::editingFinished, &m_document, &Document::endAmending);
    connect(box, &QLineEdit::editingFinished, box, [box] { box->home(false); });
    onRefresh([=, this] {
        if (const QString value = QString::fromStdString(get());
            m_typedIn != box && value != box->text()) {
            box->setText(value);
            box->setCursorPosition(0);
        }
    });
}

NumberBox* Form::addNumber(const FieldText& text, Quantity quantity, bool canUnset,
                           const std::function<void(std::optional<double>)>& set)
{
    auto* box = new NumberBox(quantity);
    addRow(text, box);
    if (canUnset)
        box->setToolTip(box->toolTip() + "<p>" +
                        tr("In italics it follows the arena. Empty the field to go back to that.") +
                        "</p>");
    editWith(*box, m_document, text, canUnset, set);
    return box;
}

void Form::addDrop(const Subject<Block>& blocks)
{
    const FieldText text{
        "drop", QT_TRANSLATE_NOOP("Field", "Drop"),
        QT_TRANSLATE_NOOP("Field", "The item that the brick holds. Any name may be typed.")};
    auto* box = new DropBox(m_document.pack());
    addRow(text, box);
    connect(box, &DropBox::edited, this, [=, this](const std::string& drop) {
        amendByTyping(box, text, [&] { blocks.change([&](Block& block) { block.drop = drop; }); });
    });
    connect(box, &DropBox::finished, &m_document, &Document::endAmending);
    onRefresh([=, this] {
        if (m_typedIn != box)
            box->showDrop(blocks.common(&Block::drop));
    });
}

QPushButton* Form::addButton(const FieldText& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(tr("Edit…"));
    button->setFocusPolicy(Qt::TabFocus);
    addRow(text, button);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void Form::addColor(const FieldText& text, const std::function<Color()>& get,
                    const std::function<void(Color)>& set)
{
    auto* button = new ColorButton(translated(text.label));
    button->setFocusPolicy(Qt::TabFocus);
    addRow(text, button);
    connect(button, &ColorButton::chosen, this,
            [=, this](Color color) { m_document.perform(stepName(text), [&] { set(color); }); });
    onRefresh([=] { button->showColor(get()); });
}

void Form::addBackdrop(const FieldText& text, const QString& noneText,
                       const std::function<std::string()>& get,
                       const std::function<void(const std::string&)>& set)
{
    auto* box = new PictureBox(noneText, limits::pictureSide);
    box->setFocusPolicy(Qt::TabFocus);
    addRow(text, box);
    connect(box, &PictureBox::chosen, this, [=, this](const std::string& name) {
        m_document.perform(stepName(text), [&] { set(name); });
    });
    connect(
        box, &PictureBox::loaded, this, [=, this](const std::string& name, const Picture& picture) {
            m_document.perform(stepName(text), [&] { set(addPicture(m_document, name, picture)); });
        });
    onRefresh([=, this] { box->showPictures(m_document.pack().pictures, get()); });
}

void Form::addFlag(const FieldText& text, const std::function<bool()>& get,
                   const std::function<void(bool)>& set)
{
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    addRow(text, box);
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { m_document.perform(stepName(text), [&] { set(on); }); });
    onRefresh([=] { box->setChecked(get()); });
}

void Form::addGroupChoice(const FieldText& text,
                          const std::function<bool(const std::string&)>& offers,
                          const std::function<std::optional<std::string>()>& get,
                          const std::function<void(const std::string&)>& set)
{
    const auto listed = std::make_shared<std::vector<std::string>>();
    QComboBox* box = addChoice(text, [=](int index) { set(std::string(listed->at(index))); });
    box->setPlaceholderText(tr("Mixed"));
    onRefresh([=, this] {
        const std::optional<std::string> shown = get();
        std::vector<std::string> names = {""};
        for (const auto& [name, group] : m_document.level().groups) {
            if (name == shown || offers(name))
                names.push_back(name);
        }
        if (names != *listed) {
            box->clear();
            for (const std::string& name : names)
                box->addItem(name.empty() ? tr("None") : QString::fromStdString(name));
            *listed = std::move(names);
        }
        box->setCurrentIndex(
            shown ? static_cast<int>(std::ranges::find(*listed, *shown) - listed->begin()) : -1);
        showRow(box, listed->size() > 1);
    });
}

void Form::addPropertiesButton(
    std::string_view key, const std::function<Properties()>& get,
    const std::function<void(const Properties&, const Properties&)>& replace)
{
    QPushButton* button =
        addButton({key, QT_TRANSLATE_NOOP("Field", "Custom"),
                   QT_TRANSLATE_NOOP("Field", "Your own named values, carried into exports.")},
                  [=, this] {
                      const Properties before = get();
                      if (const auto after = askForProperties(window(), before))
                          m_document.perform(tr("Change Custom Properties"),
                                             [&] { replace(before, *after); });
                  });
    onRefresh([=] {
        const auto count = get().size();
        button->setText(count == 0 ? tr("Add…") : tr("Edit %L1…").arg(count));
    });
}

QComboBox* Form::addChoice(const FieldText& text, const std::function<void(int)>& choose)
{
    auto* box = new ChoiceBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(text, box);
    connect(box, &QComboBox::activated, this,
            [=, this](int index) { m_document.perform(stepName(text), [&] { choose(index); }); });
    return box;
}

void Form::addFixedChoice(const FieldText& text, const QStringList& labels,
                          const std::function<int()>& get, const std::function<void(int)>& set)
{
    QComboBox* box = addChoice(text, set);
    box->addItems(labels);
    onRefresh([=] { box->setCurrentIndex(get()); });
}

void Form::addKindChoice(const std::function<std::optional<std::string>()>& get,
                         const std::function<void(const std::string&)>& set)
{
    const FieldText text{"kind", QT_TRANSLATE_NOOP("Field", "Kind"),
                         QT_TRANSLATE_NOOP("Field", "The kind of brick, from the pack's palette.")};
    QComboBox* box =
        addChoice(text, [=, this](int index) { set(m_document.pack().kinds[index].name); });
    box->setPlaceholderText(tr("Mixed"));
    box->setIconSize(kindIconSize * 0.8);
    connect(&m_document, &Document::changed, box, [box](const Change& change) {
        if (change.palette || change.info)
            box->clear();
    });
    onRefresh([=, this] {
        const std::vector<Kind>& kinds = m_document.pack().kinds;
        for (auto kind = kinds.begin() + box->count(); kind != kinds.end(); ++kind)
            box->addItem(kindIcon(*kind, m_document.pack()), QString::fromStdString(kind->name));
        const auto shown = std::ranges::find(kinds, get().value_or(""), &Kind::name);
        box->setCurrentIndex(shown == kinds.end() ? -1 : static_cast<int>(shown - kinds.begin()));
    });
}

} // namespace ringbrick
