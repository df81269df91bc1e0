#pragma once

#include "engine/game/game.h"

namespace ringbrick {

/// What an effect does, given its amount. Any of them may be null.
struct EffectCode {
    void (*act)(Game&, double) = nullptr;         ///< Once, as it is caught.
    void (*modify)(Modifiers&, double) = nullptr; ///< While it is in force.
    void (*run)(Game&, double) = nullptr;         ///< In each tick while it is in force.
    /// In how many of the next ticks `run` is sure to do nothing. Without this, in none.
    int (*idleTicks)(const Game&, double) = nullptr;
};

const EffectCode& codeOf(Item effect);

} // namespace ringbrick
