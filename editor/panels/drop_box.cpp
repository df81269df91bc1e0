#include "editor/panels/drop_box.h"

#include "editor/panels/number_box.h"
#include "engine/json/pack_limits.h"
#include "engine/level/items.h"
#include "engine/level/limits.h"
#include "engine/ui/captions.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace ringbrick {

namespace {

/// An item's name in the user's language. In English that is how it is stored.
QString shownDrop(const std::string& drop)
{
    const QString stored = QString::fromStdString(drop);
    return findItem(drop) && dropLabel(drop).compare(stored, Qt::CaseInsensitive) != 0
               ? dropLabel(drop)
               : stored;
}

/// An item is known by its name in either language; any other name is the designer's own.
std::string storedDrop(const QString& typed)
{
    const QString plain = typed.normalized(QString::NormalizationForm_KC).trimmed();
    for (const ItemInfo& item : itemTable) {
        if (const std::string name(item.name);
            plain.compare(dropLabel(name), Qt::CaseInsensitive) == 0 ||
            dropName(plain.toStdString()) == name)
            return name;
    }
    return typed.trimmed().toStdString();
}

/// Names the empty row.
class LabelledNames : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override
    {
        return value.toString().isEmpty() ? DropBox::tr("None") : value.toString();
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
        addItem(shownDrop(std::string(item.name)));
    setItemDelegate(new LabelledNames(this));
    const auto offer = [this](const QString& text) { emit edited(storedDrop(text)); };
    connect(lineEdit(), &QLineEdit::textEdited, this, offer);
    connect(this, &QComboBox::textActivated, this, offer);
    connect(this, &QComboBox::textActivated, this, &DropBox::finished);
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (lineEdit()->isModified())
            setEditText(shownDrop(storedDrop(currentText())));
        emit finished();
    });
}

void DropBox::showDrop(const std::optional<std::string>& drop)
{
    lineEdit()->setPlaceholderText(drop ? tr("None") : tr("Mixed"));
    // What is being typed stays as it is spelt.
    if (!lineEdit()->isModified() || !hasFocus() || storedDrop(currentText()) != drop) {
        const QString text = shownDrop(drop.value_or(""));
        setCurrentIndex(findText(text));
        if (text != currentText())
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
