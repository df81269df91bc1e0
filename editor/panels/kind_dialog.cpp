#include "editor/panels/kind_dialog.h"

#include "editor/panels/color_button.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/form.h"
#include "editor/panels/icons.h"
#include "editor/panels/property_table.h"
#include "editor/panels/scrolling.h"
#include "engine/picture/qt_geometry.h"
#include "engine/ui/screen_fit.h"

#include <QCheckBox>

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace ringbrick {

KindDialog::KindDialog(Kind kind, QStringList takenNames, QWidget* parent)
    : QDialog(parent), m_kind(std::move(kind)), m_takenNames(std::move(takenNames)),
      m_color(new ColorButton(tr("Brick Colour"))),
      m_properties(new PropertyTable(m_kind.properties)), m_complaint(new QLabel),
      m_buttons(okAndCancel(*this))
{
    setWindowTitle(tr("Brick Kind"));
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins({});
    auto* name = new QLineEdit(toQt(m_kind.name));
    name->setObjectName("name");
    name->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 26);
    name->selectAll();
    connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_kind.name = text.trimmed().toStdString();
        refresh();
    });
    rows->addRow(tr("&Name"), name);
    m_color->setIconSize(kindIconSize);
    connect(m_color, &ColorButton::chosen, this, [this](Color color) {
        m_kind.color = color;
        refresh();
    });
    rows->addRow(tr("&Colour"), m_color);
    addNumbers(*rows);
    addFlags(*rows);
    rows->addRow(new QLabel(tr("Custom properties")));
    rows->addRow(m_properties);
    connect(m_properties, &PropertyTable::changed, this, &KindDialog::refresh);
    auto* scroller = new QScrollArea;
    setScrollingPage(*scroller, form);
    scroller->setMinimumWidth(widthToShow(*scroller, *form));
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{scroller, m_complaint, m_buttons})
        column->addWidget(part);
    resizeWithinScreen(*this, {420, 500});
    name->setFocus();
    refresh();
}

void KindDialog::addNumbers(QFormLayout& rows)
{
    for (const NumberField<Kind>& field : kindFields()) {

        auto* box = new NumberBox(field.quantity);
        box->setObjectName(toQt(std::string(field.key)));
        box->setToolTip(Form::translated(field.help));
        box->showValue(field.value(m_kind));
        connect(box, &NumberBox::edited, this, [this, &field, box](double value) {
            field.assign(m_kind, value);
            box->showValue(value);
            refresh();
        });
        rows.addRow(Form::translated(field.label), box);
    }
}

void KindDialog::addFlags(QFormLayout& rows)
{
    for (const FlagField& flag : kindFlags()) {

        auto* box = new QCheckBox(Form::translated(flag.label));
        box->setToolTip(Form::translated(flag.help));
        box->setChecked(m_kind.*flag.member);
        connect(box, &QCheckBox::toggled, this, [this, &flag](bool set) {
            m_kind.*flag.member = set;
            refresh();
        });
        rows.addRow(QString(), box);
    }
}

void KindDialog::refresh()
{
    m_color->showColor(m_kind.color);
    m_color->setIcon(kindIcon(m_kind));
    if (m_kind.name.empty())
        m_complaint->setText(tr("A kind needs a name."));
    else
        m_complaint->setText(m_takenNames.contains(toQt(m_kind.name), Qt::CaseInsensitive)
                                 ? tr("Another kind has this name.")
                                 : m_properties->complaint());
    m_kind.properties = m_properties->properties();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_complaint->text().isEmpty());
}

} // namespace ringbrick
