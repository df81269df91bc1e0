#pragma once

class QMainWindow;

// The place of the Bots dock: under Properties, so that a change and its figures are seen together.

namespace ringbrick {

/// For a layout that has it as a tab with Properties. Any other stays as it is.
void moveBotsUnderProperties(QMainWindow& window);

/// Shows it, and gives it half the height if it has too little for its figures.
void showBotsDock(QMainWindow& window);

} // namespace ringbrick
