// What of the current level is shown, and the indexes that follow it.

#include "editor/document/document.h"
#include "engine/level/groups.h"

namespace ringbrick {

std::vector<int> Document::blocksShownNear(const Bounds& area, double time) const
{
    const bool moves = !m_groups.bodies().areStill();
    if (moves && std::exchange(m_posedTime, time) != time)
        m_posedIndex.update(
            static_cast<int>(level().blocks.size()),
            [posed = levelAt(time)](int index) { return posed.box(index).bounds(); });
    std::vector<int> near = (moves ? m_posedIndex : m_blockIndex).near(area);
    if (!level().groups.empty())
        std::erase_if(near, [this](int index) {
            const Block& block = level().blocks[index];
            return m_groups.isHidden(block.group) || isBroken(block.group, block.kind);
        });
    return near;
}

void Document::updateIndexes(int first, int last)
{
    const std::vector<Block>& blocks = level().blocks;
    if (last >= 0)
        m_blockIndex.update(
            static_cast<int>(blocks.size()),
            [&](int index) { return blocks[index].box().bounds(); }, first, last);
    updateStage();
    m_posedTime.reset();
}

std::vector<int> Document::ringsShown() const
{
    std::vector<int> shown;
    for (int index = 0; const Ring& ring : level().rings) {
        if (!m_groups.isHidden(ring.group) && !isBroken(ring.group, ring.kind))
            shown.push_back(index);
        ++index;
    }
    return shown;
}

bool Document::isBroken(const std::string& group, const std::string& kind) const
{
    return m_stage.cleared.contains(group) && m_neededKinds.contains(kind);
}

void Document::showStage(std::optional<int> index)
{
    m_stageIndex = index;
    updateStage();
    setSelection(selection());
    emit stageChanged();
}

void Document::updateStage()
{
    std::vector<Stage> stages =
        m_stageIndex ? stagesOf(level(), m_pack.kinds) : std::vector<Stage>();
    m_stage = {};
    m_groupForNew.clear();
    m_neededKinds.clear();
    std::string firstWave = m_stageIndex == 0 && stages.size() > 1 ? stages[1].trigger : "";
    // A lock is no wave.
    if (std::ranges::any_of(level().groups,
                            [&](const auto& entry) { return entry.second.until == firstWave; }))
        firstWave.clear();
    if (stages.empty()) {
        m_stageIndex.reset();
    } else {
        m_stageIndex = std::clamp(*m_stageIndex, 0, static_cast<int>(stages.size()) - 1);
        m_stage = std::move(stages[*m_stageIndex]);
        for (const Kind& kind : m_pack.kinds) {
            if (kind.isNeeded())
                m_neededKinds.insert(kind.name);
        }
    }
    m_groups = GroupIndex(level(), m_stage);
    // Bricks are drawn where they are shown, so it must stand still.
    const auto takesNew = [&](const auto& entry) {
        const auto& [name, group] = entry;
        const bool arrives =
            m_stage.trigger.empty() ? name == firstWave : group.after == m_stage.trigger;
        return arrives && !group.curve && !moves(level().groups, name) && !m_groups.isLocked(name);
    };
    if (const auto found = std::ranges::find_if(level().groups, takesNew);
        found != level().groups.end())
        m_groupForNew = found->first;
}

} // namespace ringbrick
