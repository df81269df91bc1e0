#include "editor/document/selection.h"

#include <numeric>

namespace ringbrick {

Selection Selection::everythingIn(const Level& level)
{
    Selection all{std::vector<int>(level.blocks.size()), std::vector<int>(level.rings.size())};
    std::iota(all.blocks.begin(), all.blocks.end(), 0);
    std::iota(all.rings.begin(), all.rings.end(), 0);
    return all;
}

bool Selection::includes(const Selection& other) const
{
    return std::ranges::includes(blocks, other.blocks) && std::ranges::includes(rings, other.rings);
}

Selection Selection::united(const Selection& other) const
{
    Selection result;
    std::ranges::set_union(blocks, other.blocks, std::back_inserter(result.blocks));
    std::ranges::set_union(rings, other.rings, std::back_inserter(result.rings));
    return result;
}

Selection Selection::toggled(const Selection& other) const
{
    Selection result;
    std::ranges::set_symmetric_difference(blocks, other.blocks, std::back_inserter(result.blocks));
    std::ranges::set_symmetric_difference(rings, other.rings, std::back_inserter(result.rings));
    return result;
}

Level Selection::copiedFrom(const Level& level) const
{
    Level copy;
    copy.arena = level.arena;
    for (const int index : blocks)
        copy.blocks.push_back(level.blocks[index]);
    for (const int index : rings)
        copy.rings.push_back(level.rings[index]);
    return copy;
}

Bounds Selection::boundsIn(const Level& level) const
{
    Bounds bounds;
    for (const int index : blocks)
        bounds = bounds.united(level.blocks[index].box().bounds());
    for (const int index : rings)
        bounds = bounds.united(level.rings[index].shape(level.arena).bounds());
    return bounds;
}

Bounds Selection::boundsIn(const PosedLevel& posed) const
{
    Bounds bounds;
    for (const int index : blocks)
        bounds = bounds.united(posed.box(index).bounds());
    for (const int index : rings)
        bounds = bounds.united(posed.ring(index).bounds());
    return bounds;
}

std::vector<int> renumbered(const std::vector<int>& selected, const std::vector<int>& removed)
{
    std::vector<int> kept;
    for (const int index : selected) {
        const auto next = std::ranges::lower_bound(removed, index);
        if (next == removed.end() || *next != index)
            kept.push_back(index - static_cast<int>(next - removed.begin()));
    }
    return kept;
}

} // namespace ringbrick
