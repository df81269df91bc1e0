#pragma once

#include <QLineEdit>
#include <QStyledItemDelegate>

namespace ringbrick {

/// Edits text and puts each key into the model at once, so that no command finds it half typed.
class LiveDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* editor = new QLineEdit(parent);
        connect(editor, &QLineEdit::textEdited, this,
                [cell = QPersistentModelIndex(index)](const QString& text) {
                    if (cell.isValid())
                        const_cast<QAbstractItemModel*>(cell.model())->setData(cell, text);
                });
        return editor;
    }

    /// The model's own changes must not overwrite what is being typed, or unselect it.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        const auto* field = qobject_cast<QLineEdit*>(editor);
        if (!field->isModified() && field->text() != index.data(Qt::EditRole).toString())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    /// The model has it all already.
    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override
    {
    }
};

} // namespace ringbrick
