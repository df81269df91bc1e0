#include "editor/panels/levels_panel.h"

#include "editor/panels/level_list_model.h"

#include <QLineEdit>
#include <QListView>
#include <QStyledItemDelegate>

namespace ringbrick {
namespace {

/// Edits the name in a box of a line's height, not the thumbnail's.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    // Each key counts at once, so that no command finds the name half typed.
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* editor = new QLineEdit(parent);
        connect(editor, &QLineEdit::textEdited, this,
                [row = QPersistentModelIndex(index)](const QString& name) {
                    if (row.isValid())
                        const_cast<QAbstractItemModel*>(row.model())->setData(row, name);
                });
        return editor;
    }

    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override
    {
    }

    // A new thumbnail would otherwise put the old name back over what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!qobject_cast<QLineEdit*>(editor)->isModified())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override
    {
        QStyledItemDelegate::updateEditorGeometry(editor, option, index);
        const int height = editor->sizeHint().height() + 4;
        editor->setGeometry(editor->x(), option.rect.center().y() - height / 2,
                            option.rect.right() - editor->x(), height);
    }
};

} // namespace

LevelsPanel::LevelsPanel(Document& document, QWidget* parent)
    : ListPanel(tr("Levels"), LevelListModel::thumbnailSize, parent), m_document(document)
{
    setModel(new LevelListModel(document));
    list().setDragDropMode(QAbstractItemView::InternalMove);
    list().setEditTriggers(QAbstractItemView::DoubleClicked);
    list().setItemDelegate(new NameDelegate(this));
    connect(list().itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                if (hint == QAbstractItemDelegate::RevertModelCache &&
                    m_document.isAmending(list().model()))
                    m_document.cancelAmending();
                m_document.endAmending();
                if (list().hasFocus())
                    emit finished();
            });
    connect(&document, &Document::levelSwitched, this,
            [this] { showCurrent(m_document.levelIndex()); });
    showCurrent(document.levelIndex());
}

void LevelsPanel::startRenaming()
{
    list().edit(list().currentIndex());
}

void LevelsPanel::pick(int row)
{
    m_document.interrupt();
    m_document.setLevelIndex(row);
}

} // namespace ringbrick
