#include "editor/document/level_keys.h"

#include <QtGlobal>

#include <numeric>

namespace ringbrick {

LevelKeys::LevelKeys(const Pack& pack)
    : m_keys(pack.levels.size()), m_unused(static_cast<int>(pack.levels.size()))
{
    std::iota(m_keys.begin(), m_keys.end(), 0);
}

void LevelKeys::follow(Edit& edit)
{
    auto* levels = std::get_if<ListEdit<Level>>(&edit);
    if (!levels)
        return;
    const int count = static_cast<int>(levels->entries.size());
    if (levels->operation == ListOperation::Insert) {
        while (std::ssize(levels->keys) < count)
            levels->keys.push_back(m_unused++);
        Q_ASSERT(std::ssize(levels->keys) == count);
        for (int entry = 0; entry < count; ++entry)
            m_keys.insert(m_keys.begin() + levels->entries[entry].index, levels->keys[entry]);
    } else if (levels->operation == ListOperation::Remove) {
        levels->keys.resize(count);
        for (int entry = count - 1; entry >= 0; --entry) {
            const int index = levels->entries[entry].index;
            levels->keys[entry] = at(index);
            m_keys.erase(m_keys.begin() + index);
        }
    }
}

} // namespace ringbrick
