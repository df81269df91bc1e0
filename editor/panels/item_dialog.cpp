#include "editor/panels/item_dialog.h"

#include "editor/panels/color_button.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/icons.h"
#include "editor/panels/number_box.h"
#include "engine/json/pack_limits.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ringbrick {
namespace {

constexpr int amountRow = 3;
constexpr int previewSide = 64;

} // namespace

ItemDialog::ItemDialog(std::string name, OwnItem item, QStringList takenNames, QWidget* parent)
    : QDialog(parent), m_name(std::move(name)), m_item(std::move(item)),
      m_takenNames(std::move(takenNames)), m_rows(new QFormLayout), m_token(new QLabel),
      m_help(new QLabel), m_seconds(new NumberBox({Unit::Seconds, 0.1, limits::itemSeconds})),
      m_lasts(new QCheckBox(tr("&Until a life is lost"))),
      m_color(new ColorButton(tr("Item Colour"))), m_complaint(new QLabel),
      m_buttons(okAndCancel(*this))
{
    setWindowTitle(tr("Item"));
    auto* nameBox = new QLineEdit(QString::fromStdString(m_name));
    nameBox->setObjectName("name");
    nameBox->setMaxLength(limits::nameBytes / 3); // Each takes up to three bytes.
    nameBox->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 34);
    nameBox->selectAll();
    connect(nameBox, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_name = dropName(text.trimmed().toStdString());
        refresh();
    });
    m_rows->addRow(tr("&Name"), nameBox);
    addEffect();
    addTime();
    addLook();
    replaceAmount();

    auto* column = new QVBoxLayout(this);
    auto* beside = new QHBoxLayout;
    column->addLayout(beside);
    column->addWidget(m_complaint);
    column->addWidget(m_buttons);
    column->setSizeConstraint(QLayout::SetFixedSize);
    beside->addWidget(m_token, 0, Qt::AlignTop);
    beside->addSpacing(8);
    beside->addLayout(m_rows);
    nameBox->setFocus();
    refresh();
}

void ItemDialog::addEffect()
{
    auto* box = new QComboBox;
    box->setObjectName("effect");
    for (const ItemInfo& info : effectTable)
        box->addItem(tokenIcon(ItemSort::of({}, {info.item})),
                     QCoreApplication::translate("Item", info.label));
    box->setCurrentIndex(static_cast<int>(m_item.effect));
    connect(box, &QComboBox::activated, this, [this](int row) {
        if (std::exchange(m_item.effect, effectTable[row].item) == m_item.effect)
            return;
        m_item.amount.reset();
        if (infoOf(m_item.effect).seconds == 0)
            m_item.seconds.reset();
        replaceAmount();
        refresh();
    });
    m_rows->addRow(tr("&Effect"), box);
    m_help->setWordWrap(true);
    m_help->setForegroundRole(QPalette::PlaceholderText);
    m_rows->addRow(QString(), m_help);
}

void ItemDialog::addTime()
{
    m_seconds->setObjectName("seconds");
    m_seconds->setBlankText("–");
    connect(m_seconds, &NumberBox::edited, this, [this](double seconds) {
        m_item.seconds = seconds;
        refresh();
    });
    m_rows->addRow(tr("&Time"), m_seconds);
    m_lasts->setObjectName("lasts");
    connect(m_lasts, &QCheckBox::clicked, this, [this](bool lasts) {
        m_item.seconds = lasts ? std::optional(0.0) : std::nullopt;
        refresh();
    });
    m_rows->addRow(QString(), m_lasts);
}

void ItemDialog::addLook()
{
    connect(m_color, &ColorButton::chosen, this, [this](Color color) {
        m_item.color = color;
        refresh();
    });
    m_rows->addRow(tr("&Colour"), m_color);
    auto* mark = new QLineEdit(QString::fromStdString(m_item.mark));
    mark->setObjectName("mark");
    mark->setPlaceholderText(tr("The effect's icon"));
    mark->setToolTip(tr("Up to three letters, shown on the item and on the bricks that hold it."));
    mark->setMaxLength(limits::markBytes / 3);
    connect(mark, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_item.mark = text.trimmed().toStdString();
        refresh();
    });
    m_rows->addRow(tr("&Mark"), mark);
}

void ItemDialog::replaceAmount()
{
    if (m_amount)
        m_rows->removeRow(std::exchange(m_amount, nullptr));
    const ItemAmount& amount = infoOf(m_item.effect).amount;
    if (!amount.label)
        return;
    m_amount = new NumberBox(amount.quantity);
    m_amount->setObjectName("amount");
    connect(m_amount, &NumberBox::edited, this, [this](double value) {
        m_item.amount = value;
        refresh();
    });
    m_rows->insertRow(amountRow, QCoreApplication::translate("Effect", amount.label), m_amount);
    setTabOrder(findChild<QComboBox*>(), m_amount);
}

void ItemDialog::refresh()
{
    const ItemInfo& info = infoOf(m_item.effect);
    const ItemSort sort = ItemSort::of(m_name, m_item);
    m_token->setPixmap(tokenIcon(sort).pixmap({previewSide, previewSide}, devicePixelRatio()));
    m_help->setText(QCoreApplication::translate("Effect", info.help));
    if (m_amount)
        m_amount->showValue(sort.amount, !m_item.amount);
    m_rows->setRowVisible(m_seconds, info.seconds > 0);
    m_rows->setRowVisible(m_lasts, info.seconds > 0);
    m_seconds->showValue(sort.seconds > 0 ? std::optional(sort.seconds) : std::nullopt,
                         !m_item.seconds);
    m_seconds->setEnabled(sort.seconds > 0);
    m_lasts->setChecked(sort.seconds == 0);
    m_color->showColor(sort.color);
    if (m_name.empty())
        m_complaint->setText(tr("An item needs a name."));
    else
        m_complaint->setText(
            m_takenNames.contains(QString::fromStdString(m_name), Qt::CaseInsensitive)
                ? tr("Another item has this name.")
                : QString());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_complaint->text().isEmpty());
}

} // namespace ringbrick
