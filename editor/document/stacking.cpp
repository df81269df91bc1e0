#include "editor/document/stacking.h"

#include "editor/document/level_edits.h"
#include "engine/level/groups.h"

#include <numeric>

namespace ringbrick {

namespace {

/// For each place in the list, the index of the item that is to have it. `lying` are the items that
/// overlap the moving ones.
std::vector<int> restacked(std::size_t size, const std::set<int>& moving,
                           const std::set<int>& lying, Restacking way)
{
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    if (moving.empty())
        return order;
    const auto moves = [&](int index) { return moving.contains(index); };
    if (way == Restacking::ToTop || way == Restacking::Up) {
        const auto above = lying.upper_bound(*moving.begin());
        const int last = above == lying.end() ? 0 : *above;
        std::stable_partition(order.begin(),
                              way == Restacking::ToTop ? order.end() : order.begin() + last + 1,
                              std::not_fn(moves));
    } else {
        const auto above = lying.lower_bound(*moving.rbegin());
        const auto first = above == lying.begin() ? order.end() : order.begin() + *std::prev(above);
        std::stable_partition(way == Restacking::ToBottom ? order.begin() : first, order.end(),
                              moves);
    }
    return order;
}

/// Returns where the selected items are now.
template <class Item>
std::vector<int> addReordering(std::vector<Edit>& edits, int level, const std::vector<Item>& list,
                               const std::vector<int>& order, const std::vector<int>& selected)
{
    ListEdit<Item> edit{ListOperation::Replace, level};
    std::vector<int> moved;
    for (int place = 0; const int index : order) {
        if (index != place)
            edit.entries.push_back({place, list[index]});
        if (std::ranges::binary_search(selected, index))
            moved.push_back(place);
        ++place;
    }
    if (!edit.entries.empty())
        edits.emplace_back(std::move(edit));
    return moved;
}

std::vector<int> blockOrder(const Document& document, Restacking way)
{
    const Level& level = document.level();
    std::set<int> moving(document.selection().blocks.begin(), document.selection().blocks.end());
    GroupNames whole;
    for (const int index : document.selection().blocks) {
        const std::string& name = level.blocks[index].group;
        if (countsPlaces(level.groups, name) && whole.insert(name).second)
            std::ranges::copy(document.groups().ownMembersOf(name).blocks,
                              std::inserter(moving, moving.end()));
    }
    std::set<int> lying;
    for (const int index : moving) {
        const Box box = level.blocks[index].box();
        const double sliver = std::min(box.half.x, box.half.y) / 100;
        for (const int other : document.blocksNear(box.bounds())) {
            if (!moving.contains(other) && overlaps(box, level.blocks[other].box(), sliver))
                lying.insert(other);
        }
    }
    return restacked(level.blocks.size(), moving, lying, way);
}

std::vector<int> ringOrder(const Document& document, Restacking way)
{
    const Level& level = document.level();
    const std::set<int> moving(document.selection().rings.begin(),
                               document.selection().rings.end());
    std::set<int> lying;
    for (int other = 0; other < std::ssize(level.rings); ++other) {
        const RingShape second = level.rings[other].shape(level.arena);
        const auto overlapsIt = [&](int index) {
            const RingShape first = level.rings[index].shape(level.arena);
            const double apart = length(first.center - second.center);
            return apart < first.outer + second.outer && apart + first.outer > second.inner &&
                   apart + second.outer > first.inner;
        };
        if (!moving.contains(other) && std::ranges::any_of(moving, overlapsIt))
            lying.insert(other);
    }
    return restacked(level.rings.size(), moving, lying, way);
}

} // namespace

void restackSelection(Document& document, Restacking way)
{
    const Level& level = document.level();
    Selection selection = document.selection();
    std::vector<Edit> edits;
    selection.blocks = addReordering(edits, document.levelIndex(), level.blocks,
                                     blockOrder(document, way), selection.blocks);
    selection.rings = addReordering(edits, document.levelIndex(), level.rings,
                                    ringOrder(document, way), selection.rings);
    if (!edits.empty())
        document.applyTogether(std::move(edits), std::move(selection));
}

} // namespace ringbrick
