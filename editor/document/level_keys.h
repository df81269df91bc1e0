#pragma once

#include "editor/document/edit.h"

namespace ringbrick {

/// Numbers that stay with a pack's levels as they are moved, removed and brought back. They are not
/// saved.
class LevelKeys {
public:
    explicit LevelKeys(const Pack& pack);

    int at(int level) const { return m_keys.at(level); }
    /// Call before each edit is applied.
    void follow(Edit& edit);

private:
    std::vector<int> m_keys;
    int m_unused;
};

} // namespace ringbrick
