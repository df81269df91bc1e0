#include "editor/panels/levels_panel.h"

#include "editor/panels/level_list_model.h"

namespace ringbrick {

LevelsPanel::LevelsPanel(Document& document, QWidget* parent)
    : ListPanel(tr("Levels"), LevelListModel::thumbnailSize, parent), m_document(document)
{
    setModel(new LevelListModel(document));
    connect(&document, &Document::levelSwitched, this,
            [this] { showCurrent(m_document.levelIndex()); });
    showCurrent(document.levelIndex());
}

void LevelsPanel::pick(int row)
{
    m_document.interrupt();
    m_document.setLevelIndex(row);
}

} // namespace ringbrick
