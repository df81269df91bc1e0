#pragma once

#include <QString>

namespace ringbrick {

/// "light", "dark", or "system" for the desktop's own.
QString chosenTheme();
/// Applies it, and remembers it.
void chooseTheme(const QString& name);
void applyRememberedTheme();

} // namespace ringbrick
