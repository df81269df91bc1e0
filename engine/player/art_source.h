#pragma once

#include "engine/render/art.h"

namespace ringbrick {

/// Draws tokens and pictures for the renderer of the current context.
ArtSource artSourceFor(const Gl& calls);

} // namespace ringbrick
