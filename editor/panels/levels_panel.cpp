#include "editor/panels/levels_panel.h"

#include "editor/panels/level_list_model.h"
#include "editor/panels/live_delegate.h"

#include <QListView>

namespace ringbrick {
namespace {

/// Edits the name in a box of a line's height, not the thumbnail's.
class NameDelegate : public LiveDelegate {
public:
    using LiveDelegate::LiveDelegate;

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
