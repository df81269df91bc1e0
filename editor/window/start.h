#pragma once

#include <QString>

namespace ringbrick {

class MainWindow;

/// Once the window is shown: opens `path` unless that is empty, and offers unsaved work. With
/// neither, it offers the last pack, in a corner and until the user starts on something else.
void startEditing(MainWindow& window, const QString& path);

} // namespace ringbrick
