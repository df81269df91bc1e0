#pragma once

#include "engine/level/pack.h"

namespace ringbrick {

enum class Coordinates {
    AsDesigned,
    /// Centred on the origin, y up, angles anticlockwise, and radius or half-height 1.
    UnitScale,
};

/// One level with everything resolved, for a developer's own game. Angles are radians.
/// Throws FileError past the limit on a file's size.
std::string writeGameJson(const Pack& pack, const Level& level, Coordinates coordinates);

/// Every level so, in one file, which has each picture once.
std::string writeGameJson(const Pack& pack, Coordinates coordinates);

/// The JSON Schema of one level.
std::string gameSchema();

} // namespace ringbrick
