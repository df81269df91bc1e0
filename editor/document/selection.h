#pragma once

#include "engine/picture/posed_level.h"

namespace ringbrick {

/// Indices into the current level, each list in rising order.
struct Selection {
    std::vector<int> blocks;
    std::vector<int> rings;
    /// The group that it stands for. Nested groups can hold the same objects, and a locked one
    /// gives none up, so the lists do not settle that.
    std::string group;
    std::optional<int> point; ///< Of that group's path.

    static Selection everythingIn(const Level& level);

    bool isEmpty() const { return blocks.empty() && rings.empty(); }
    int size() const { return static_cast<int>(blocks.size() + rings.size()); }
    /// Its first block, or else a slot of its first ring. It must not be empty.
    BrickRef first() const
    {
        return blocks.empty() ? BrickRef{rings.front(), 0} : BrickRef{blocks.front()};
    }
    bool includes(const Selection& other) const;
    Selection united(const Selection& other) const;
    /// What is in one of the two but not in both.
    Selection toggled(const Selection& other) const;
    /// As they are drawn, before any motion.
    Bounds boundsIn(const Level& level) const;
    Bounds boundsIn(const PosedLevel& posed) const;
    /// A level of the same arena with only these objects, and no groups.
    Level copiedFrom(const Level& level) const;

    bool operator==(const Selection&) const = default;
};

/// The selected indices as they are once `removed` has gone from the list.
std::vector<int> renumbered(const std::vector<int>& selected, const std::vector<int>& removed);

} // namespace ringbrick
