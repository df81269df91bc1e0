#pragma once

#include <QStringList>

namespace ringbrick {

class MainWindow;

/// Lets the Problems and Bots docks show things on the canvas and in the playtest.
void connectFindings(MainWindow& window);

/// Shows them in the Bots dock, which comes to the front.
void addFriendsReplays(MainWindow& window, const QStringList& paths);
/// The same for the files that the user chooses.
void askForFriendsReplays(MainWindow& window);

} // namespace ringbrick
