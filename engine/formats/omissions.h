#pragma once

#include "engine/formats/format.h"

// What an export leaves out because its format has no such thing.

namespace ringbrick {

/// Of what the pack's levels share.
void noteOmissions(const PackInfo& pack, const Format& format, Conversion& conversion);
void noteOmissions(const Pack& pack, const Level& level, const Format& format,
                   Conversion& conversion);

} // namespace ringbrick
