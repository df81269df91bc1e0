#include "editor/document/edit.h"

#include <utility>

namespace ringbrick {
namespace {

// Both take one pass over the list's tail, however many items come or go.

template <class Item>
void insertEntries(std::vector<Item>& list, ListEdit<Item>& edit)
{
    int source = static_cast<int>(list.size());
    list.resize(list.size() + edit.entries.size());
    int target = static_cast<int>(list.size());
    for (auto entry = edit.entries.rbegin(); entry != edit.entries.rend(); ++entry) {
        while (--target > entry->index)
            list[target] = std::move(list[--source]);
        list[target] = std::exchange(entry->item, {});
    }
}

template <class Item>
void removeEntries(std::vector<Item>& list, ListEdit<Item>& edit)
{
    auto entry = edit.entries.begin();
    int target = entry->index;
    for (int source = target; source < std::ssize(list); ++source) {
        if (entry != edit.entries.end() && entry->index == source)
            (entry++)->item = std::move(list[source]);
        else
            list[target++] = std::move(list[source]);
    }
    list.resize(target);
}

/// Calls `touched` with each item as it was and as it becomes.
template <class Item, class Touched>
void applyToList(std::vector<Item>& list, ListEdit<Item>& edit, const Touched& touched)
{
    for (auto& [index, item] : edit.entries) {
        if (edit.operation != ListOperation::Remove)
            touched(item);
        if (edit.operation != ListOperation::Insert)
            touched(list[index]);
        if (edit.operation == ListOperation::Replace)
            std::swap(list[index], item);
    }
    if (edit.operation == ListOperation::Insert) {
        insertEntries(list, edit);
        edit.operation = ListOperation::Remove;
    } else if (edit.operation == ListOperation::Remove) {
        removeEntries(list, edit);
        edit.operation = ListOperation::Insert;
    }
}

struct Applier {
    Pack& pack;
    Change& change;

    Level& touch(int level) const
    {
        change.levels.insert(level);
        return pack.levels[level];
    }

    void operator()(ListEdit<Block>& edit) const
    {
        const bool shifts = edit.operation != ListOperation::Replace;
        change.firstBlock = std::min(change.firstBlock, edit.entries.front().index);
        change.lastBlock = std::max(change.lastBlock, shifts ? std::numeric_limits<int>::max()
                                                             : edit.entries.back().index);
        applyToList(touch(edit.level).blocks, edit, [&](const Block& block) {
            change.area = change.area.united(block.box().bounds());
        });
    }

    void operator()(ListEdit<Ring>& edit) const
    {
        Level& level = touch(edit.level);
        change.rings = true;
        applyToList(level.rings, edit, [&](const Ring& ring) {
            change.area = change.area.united(ring.shape(level.arena).bounds());
        });
    }

    void operator()(ListEdit<Kind>& edit) const
    {
        applyToList(pack.kinds, edit, [&](const Kind&) { change.palette = true; });
    }

    void operator()(ListEdit<Level>& edit) const
    {
        applyToList(pack.levels, edit, [&](const Level&) { change.levelList = true; });
    }

    void operator()(SettingsEdit& edit) const
    {
        std::swap(touch(edit.level).settings(), edit.settings);
        change.settings = true;
    }

    void operator()(PackInfo& info) const
    {
        std::swap(pack.info(), info);
        change.info = true;
    }
};

} // namespace

void applyEdit(Pack& pack, Edit& edit, Change& change)
{
    std::visit(Applier{pack, change}, edit);
}

} // namespace ringbrick
