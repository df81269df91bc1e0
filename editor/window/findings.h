#pragma once

namespace ringbrick {

class MainWindow;

/// Lets the Problems and Bots docks show things on the canvas and in the playtest.
void connectFindings(MainWindow& window);

} // namespace ringbrick
