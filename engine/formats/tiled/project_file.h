#pragma once

#include "engine/formats/conversion.h"

#include <QString>

namespace ringbrick::tiled {

/// The absolute path of a file that `file` names.
QString fileBeside(const QString& file, const std::string& name);

/// A map does not name its project, so this is the nearest .tiled-project beside or above it. Empty
/// when there is none.
QString projectFileOf(const QString& mapPath, Conversion& conversion);

} // namespace ringbrick::tiled
