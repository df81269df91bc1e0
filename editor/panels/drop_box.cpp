#include "editor/panels/drop_box.h"

#include "editor/panels/number_box.h"
#include "engine/level/items.h"

#include <QLineEdit>
#include <QWheelEvent>

namespace ringbrick {

DropBox::DropBox(QWidget* parent) : QComboBox(parent)
{
    setEditable(true);
    setCompleter(nullptr);
    setInsertPolicy(QComboBox::NoInsert);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(static_cast<int>(itemTable.size()) + 1);
    addItem({});
    for (const ItemInfo& item : itemTable)
        addItem(QString::fromStdString(std::string(item.name)));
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

void DropBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace ringbrick
