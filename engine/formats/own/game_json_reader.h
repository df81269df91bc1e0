#pragma once

#include "engine/formats/format.h"

namespace ringbrick {

/// Game JSON of one level or of a pack, in either sort of coordinates. What is read gives the same
/// game JSON again. Throws FileError with the place and cause.
Pack readGameJson(Source& source, Conversion& conversion);

} // namespace ringbrick
