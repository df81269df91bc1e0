#include "editor/panels/drop_box.h"

#include "editor/panels/number_box.h"
#include "engine/json/item_reader.h"
#include "engine/json/pack_limits.h"
#include "engine/level/items.h"
#include "engine/level/limits.h"
#include "engine/ui/captions.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QStringListModel>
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

DropBox::DropBox(const PackInfo& pack, QWidget* parent) : QComboBox(parent), m_pack(pack)
{
    setEditable(true);
    setCompleter(nullptr);
    lineEdit()->setMaxLength(limits::nameBytes / 3); // Each takes up to three bytes.
    setInsertPolicy(QComboBox::NoInsert);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(24);
    setModel(new QStringListModel(this));
    listItems();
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

/// An item is known by its name in either language; any other name is the designer's own.
std::string DropBox::storedDrop(const QString& typed) const
{
    if (std::string own = dropNameAmong(m_pack.items, typed.toStdString());
        m_pack.items.contains(own))
        return own;
    const QString plain = typed.normalized(QString::NormalizationForm_KC).trimmed();
    for (const ItemInfo& item : itemTable) {
        if (const std::string name(item.name);
            plain.compare(dropLabel(name), Qt::CaseInsensitive) == 0 ||
            dropName(plain.toStdString()) == name)
            return name;
    }
    return typed.trimmed().toStdString();
}

void DropBox::listItems()
{
    QStringList names = {""};
    for (const auto& [name, item] : m_pack.items) {
        if (!findItem(name))
            names.append(shownDrop(name));
    }
    for (const ItemInfo& item : itemTable)
        names.append(shownDrop(std::string(item.name)));
    auto& list = static_cast<QStringListModel&>(*model());
    if (list.stringList() != names)
        list.setStringList(names);
}

void DropBox::showDrop(const std::optional<std::string>& drop)
{
    listItems();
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
