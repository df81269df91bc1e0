#include "editor/document/tuning_edits.h"

namespace ringbrick {

void retuneLevels(Document& document, const std::map<int, Level>& tuned)
{
    std::vector<Edit> edits;
    for (const auto& [index, after] : tuned) {
        const Level& level = document.pack().levels[index];
        Q_ASSERT(level.blocks == after.blocks && level.rings.size() == after.rings.size());
        ListEdit<Ring> rings{ListOperation::Replace, index};
        for (int ring = 0; ring < std::ssize(level.rings); ++ring) {
            if (level.rings[ring] != after.rings[ring])
                rings.entries.push_back({ring, after.rings[ring]});
        }
        if (level.settings() != after.settings())
            edits.emplace_back(SettingsEdit{index, after.settings()});
        if (!rings.entries.empty())
            edits.emplace_back(std::move(rings));
    }
    if (!edits.empty())
        document.applyTogether(std::move(edits));
}

void reorderLevels(Document& document, const std::vector<int>& order)
{
    Q_ASSERT(order.size() == document.pack().levels.size());
    ListEdit<Level> removal{ListOperation::Remove};
    ListEdit<Level> insertion{ListOperation::Insert};
    for (int place = 0; place < std::ssize(order); ++place) {
        if (order[place] == place)
            continue;
        removal.entries.push_back({place});
        insertion.entries.push_back({place, document.pack().levels[order[place]]});
        insertion.keys.push_back(document.levelKey(order[place]));
    }
    if (removal.entries.empty())
        return;
    const auto current = std::ranges::find(order, document.levelIndex()) - order.begin();
    std::vector<Edit> edits;
    edits.emplace_back(std::move(removal));
    edits.emplace_back(std::move(insertion));
    document.applyTogether(std::move(edits), Selection());
    document.setLevelIndex(static_cast<int>(current));
}

} // namespace ringbrick
