#pragma once

#include "engine/level/arena.h"
#include "engine/level/kind.h"

namespace ringbrick {

/// What one slot of a ring holds.
struct SlotBrick {
    std::string kind;
    std::string drop;

    bool operator==(const SlotBrick&) const = default;
};

/// A spinning ring of sector bricks.
struct Ring {
    double inner = 0;
    double outer = 0;
    int count = 1;
    std::string kind;
    std::optional<Vec2> center; ///< The arena's centre when not set.
    double phase = 0;
    double spin = 0;
    double gap = 0;
    /// Slots that differ from a plain brick of `kind`: empty ones hold nothing, and a brick with
    /// no kind of its own follows the ring's. Change it through setBrick(), which keeps it minimal.
    std::map<int, std::optional<SlotBrick>> overrides;
    Properties properties;
    std::string group; ///< Empty for none.

    RingShape shape(const Arena& arena) const;

    /// The slot's brick with its kind filled in; nothing when the slot is empty.
    std::optional<SlotBrick> brickAt(int slot) const;
    void setBrick(int slot, std::optional<SlotBrick> brick);
    int brickCount() const;

    /// Changes the count; each new slot takes after the old one that covered its middle.
    void resample(int newCount);

    bool operator==(const Ring&) const = default;
};

} // namespace ringbrick
