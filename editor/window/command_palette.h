#pragma once

class QMainWindow;

namespace ringbrick {

/// Lets the user find any usable command of the window's menus by typing, and runs it.
void runCommandPalette(QMainWindow& window);

} // namespace ringbrick
