#pragma once

#include <QString>

class QMenu;

namespace ringbrick {

/// Translates the windows into the language of the setting, or else the system's. Call it before
/// any is made.
void applyLanguage();

/// Adds a submenu that changes the setting, for the next start.
void addLanguageMenu(QMenu& parent);

} // namespace ringbrick
