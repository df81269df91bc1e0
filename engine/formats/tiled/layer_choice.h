#pragma once

#include "engine/formats/tiled/guesses.h"

namespace ringbrick::tiled {

/// What is taken from a layer.
enum class Take {
    Nothing,
    Walls,
    Labelled, ///< Also what says that it is a brick, or is like one.
    All,      ///< All that does not say that it is something else.
};

/// For each layer.
std::vector<Take> guessLayers(Map& map);
/// Throws FileError for a name that the map does not have.
std::vector<Take> layersNamed(const Map& map, const QStringList& names);

} // namespace ringbrick::tiled
