#include "editor/panels/drop_box.h"

#include "editor/panels/number_box.h"
#include "engine/level/items.h"
#include "engine/level/limits.h"
#include "engine/ui/captions.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace ringbrick {

namespace {

/// A drop is stored by its English name, so in another language the list says what each is.
class LabelledNames : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override
    {
        const QString name = value.toString();
        if (name.isEmpty())
            return DropBox::tr("None");
        const QString label = dropLabel(name.toStdString());
        return label.compare(name, Qt::CaseInsensitive) == 0 ? name
                                                             : QString("%1 (%2)").arg(label, name);
    }
};

} // namespace

DropBox::DropBox(QWidget* parent) : QComboBox(parent)
{
    setEditable(true);
    setCompleter(nullptr);
    lineEdit()->setMaxLength(limits::nameBytes / 3); // Each takes up to three bytes.
    setInsertPolicy(QComboBox::NoInsert);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(static_cast<int>(itemTable.size()) + 1);
    addItem("");
    for (const ItemInfo& item : itemTable)
        addItem(QString::fromStdString(std::string(item.name)));
    setItemDelegate(new LabelledNames(this));
    const auto offer = [this](const QString& text) { emit edited(text.trimmed().toStdString()); };
    connect(lineEdit(), &QLineEdit::textEdited, this, offer);
    connect(this, &QComboBox::textActivated, this, offer);
    connect(this, &QComboBox::textActivated, this, &DropBox::finished);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &DropBox::finished);
}

void DropBox::showDrop(const std::optional<std::string>& drop)
{
    lineEdit()->setPlaceholderText(drop ? tr("None") : tr("Mixed"));
    if (const QString text = QString::fromStdString(drop.value_or(""));
        text != currentText().trimmed()) {
        setCurrentIndex(findText(text));
        setEditText(text);
    }
}

bool DropBox::event(QEvent* event)
{
    return !claimsUndoKeys(*event) && QComboBox::event(event);
}

void DropBox::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * view()->frameWidth());
    QComboBox::showPopup();
}

void DropBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace ringbrick
