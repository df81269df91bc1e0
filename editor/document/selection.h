#pragma once

#include "engine/level/level.h"

namespace ringbrick {

/// Indices into the current level, each list in rising order.
struct Selection {
    std::vector<int> blocks;
    std::vector<int> rings;

    static Selection everythingIn(const Level& level);

    bool isEmpty() const { return blocks.empty() && rings.empty(); }
    int size() const { return static_cast<int>(blocks.size() + rings.size()); }
    bool includes(const Selection& other) const;
    Selection united(const Selection& other) const;
    /// What is in one of the two but not in both.
    Selection toggled(const Selection& other) const;
    Bounds boundsIn(const Level& level) const;
    /// A level of the same arena with only these objects.
    Level copiedFrom(const Level& level) const;

    bool operator==(const Selection&) const = default;
};

} // namespace ringbrick
