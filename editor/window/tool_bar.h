#pragma once

class QToolBar;

namespace ringbrick {

class MainWindow;

/// The window's main tool bar, from actions that its menus have already made.
QToolBar* makeToolBar(MainWindow& window);
QToolBar* makeOptionsBar(MainWindow& window);

} // namespace ringbrick
