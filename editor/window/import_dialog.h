#pragma once

#include "engine/formats/pack_files.h"

class QWidget;

namespace ringbrick {

/// Where a file can be read in several ways, shows a preview and lets the user choose. `loaded` is
/// the first guess. Returns false when the user cancels.
bool adjustImport(QWidget& window, const QString& path, LoadedPack& loaded);

} // namespace ringbrick
