#pragma once

#include "engine/level/pack.h"

#include <set>

namespace ringbrick {

enum class ListOperation { Insert, Remove, Replace };

/// A change to some items of one of a pack's lists. It holds only those items.
template <class Item>
struct ListEdit {
    struct Entry {
        int index = 0; ///< In the list while the item is in it; entries are in rising order.
        Item item;     ///< Not used by a removal.
    };

    ListOperation operation = ListOperation::Replace;
    int level = 0;              ///< For blocks and rings.
    std::vector<Entry> entries; ///< At least one.
    std::vector<int> keys;      ///< For levels: the LevelKeys of those that are not new.
};

struct SettingsEdit {
    int level = 0;
    LevelSettings settings;
};

using Edit = std::variant<ListEdit<Block>, ListEdit<Ring>, ListEdit<Kind>, ListEdit<Level>,
                          SettingsEdit, PackInfo>;

/// What one or more edits touched, so that views redo no more than they must.
struct Change {
    std::set<int> levels; ///< Whose bricks or settings changed.
    Bounds area;          ///< Where bricks came, went or changed.
    bool settings = false;
    bool rings = false;
    bool palette = false;
    bool info = false;
    bool levelList = false;
    /// The range of block indices that hold something else now.
    int firstBlock = std::numeric_limits<int>::max();
    int lastBlock = -1;
};

/// Carries out `edit` and turns it into its own inverse: applying it again takes it back.
void applyEdit(Pack& pack, Edit& edit, Change& change);

} // namespace ringbrick
