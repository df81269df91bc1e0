#pragma once

#include "engine/physics/world.h"

namespace ringbrick {

struct Escape {
    Vec2 position;
    Vec2 heading;
};

/// Slides a ball from `start`, at one frozen instant, until it is clear of the body that pinches
/// it. It goes round whatever is in the way and through nothing, so it cannot get into a cage.
/// Nothing when it is stopped, or has too far to go.
std::optional<Escape> escapeFrom(const World& world, int body, Escape start, double time);

} // namespace ringbrick
