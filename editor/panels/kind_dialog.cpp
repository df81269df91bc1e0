#include "editor/panels/kind_dialog.h"

#include "editor/document/item_edits.h"
#include "editor/panels/color_button.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/form.h"
#include "editor/panels/icons.h"
#include "editor/panels/picture_box.h"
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

namespace {

bool matters(const NumberField<Kind>& field, const Kind& kind)
{
    return field.isStored(kind) || ((field.key != "healsTo" || kind.regenerates > 0) &&
                                    (field.key != "blastReach" || kind.explosive));
}

} // namespace

KindDialog::KindDialog(Kind kind, QStringList takenNames, Pictures pictures, QWidget* parent)
    : QDialog(parent), m_kind(std::move(kind)), m_takenNames(std::move(takenNames)),
      m_pictures(std::move(pictures)), m_color(new ColorButton(tr("Brick Colour"))),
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
    addPicture(*rows);
    addNumbers(*rows);
    addFlags(*rows);
    rows->addRow(new QLabel(tr("Custom properties")));
    m_properties->setFixedHeight(8 * fontMetrics().height());
    rows->addRow(m_properties);
    connect(m_properties, &PropertyTable::changed, this, &KindDialog::refresh);
    auto* scroller = new QScrollArea;
    setScrollingPage(*scroller, form);
    scroller->setMinimumWidth(widthToShow(*scroller, *form));
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{scroller, m_complaint, m_buttons})
        column->addWidget(part);
    resizeWithinScreen(*this, {440, 600});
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
        m_refreshers.emplace_back([this, &field, box] { box->setEnabled(matters(field, m_kind)); });
    }
}

void KindDialog::addFlags(QFormLayout& rows)
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    for (int place = 0; const FlagField& flag : kindFlags()) {
        auto* box = new QCheckBox(Form::translated(flag.label));
        box->setObjectName(toQt(std::string(flag.key)));
        box->setToolTip("<p>" + Form::translated(flag.help).toHtmlEscaped() + "</p>");
        connect(box, &QCheckBox::clicked, this, [this, &flag](bool set) {
            const bool wasImplied = m_kind.soft || m_kind.portal;
            m_kind.*flag.member = set;
            // Soft walls and portals are indestructible, and bring that with them.
            if (flag.member == &Kind::indestructible && !set)
                m_kind.soft = m_kind.portal = false;
            if (wasImplied || m_kind.soft || m_kind.portal)
                m_kind.indestructible = m_kind.soft || m_kind.portal;
            refresh();
        });
        m_refreshers.emplace_back([this, &flag, box] { box->setChecked(m_kind.*flag.member); });
        grid->addWidget(box, place / columns, place % columns);
        ++place;
    }
    rows.addRow(grid);
}

void KindDialog::addPicture(QFormLayout& rows)
{
    constexpr int sharpEnough = 512; // Pixels.
    auto* box = new PictureBox(tr("None"), sharpEnough);
    box->setObjectName("picture");
    box->setToolTip(tr("Fills the brick, over its colour. It is stored in the pack."));
    connect(box, &PictureBox::chosen, this, [this](const std::string& name) {
        m_kind.picture = name;
        refresh();
    });
    connect(box, &PictureBox::loaded, this,
            [this](const std::string& name, const Picture& picture) {
                m_kind.picture = addPictureTo(m_pictures, name, picture);
                refresh();
            });
    m_refreshers.emplace_back([this, box] { box->showPictures(m_pictures, m_kind.picture); });
    rows.addRow(tr("&Picture"), box);
}

void KindDialog::refresh()
{
    for (const auto& refresher : m_refreshers)
        refresher();
    m_color->showColor(m_kind.color);
    m_color->setIcon(kindIcon(m_kind, {.pictures = m_pictures}));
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
