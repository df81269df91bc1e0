#include "editor/canvas/stage_box.h"

#include "engine/ui/captions.h"

#include <QAbstractItemView>

namespace ringbrick {

StageBox::StageBox(Document& document, QWidget* parent) : QComboBox(parent), m_document(document)
{
    setObjectName("stage");
    setAccessibleName(tr("Shown stage"));
    setToolTip(tr("Shows the level as it stands once some groups have been cleared"));
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    connect(this, &QComboBox::activated, this, [this](int row) {
        m_document.interrupt();
        m_document.showStage(row > 0 ? std::optional(row - 1) : std::nullopt);
    });
    for (const auto signal :
         {&Document::historyChanged, &Document::levelSwitched, &Document::stageChanged})
        connect(&document, signal, this, &StageBox::refresh);
    refresh();
}

void StageBox::refresh()
{
    const std::vector<Stage> stages = stagesOf(m_document.level(), m_document.pack().kinds);
    clear();
    addItem(tr("All stages"));
    for (const Stage& stage : stages)
        addItem(stage.trigger.empty()
                    ? tr("1: Start")
                    : tr("%L1: After %2").arg(count()).arg(shortLine(stage.trigger).left(40)));
    setCurrentIndex(m_document.stageIndex().value_or(-1) + 1);
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * view()->frameWidth());
    emit refreshed(stages.size() > 1 || m_document.stageIndex());
}

} // namespace ringbrick
