#pragma once

#include "engine/formats/pack_files.h"

class QFormLayout;
class QTimer;
class QWidget;

namespace ringbrick {

/// Where a file can be read in several ways, shows a preview and lets the user choose. `loaded` is
/// the first guess. It loses the warnings that the user has seen there. Returns false when the user
/// cancels.
bool adjustImport(QWidget& window, const QString& path, LoadedPack& loaded);

/// The same for a file that has no first guess. Nothing when the user cancels.
std::optional<LoadedPack> settleImport(QWidget& window, const QString& path,
                                       const Ambiguous& doubt);

/// Rows that edit `mosaic`, and start `pause` at each change.
void addMosaicChoices(QFormLayout& rows, Mosaic& mosaic, QTimer& pause);

} // namespace ringbrick
