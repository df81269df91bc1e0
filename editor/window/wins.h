#pragma once

#include <QCoreApplication>

class QMenu;

namespace ringbrick {

class MainWindow;
class WinSearch;
struct WinMark;

/// Shows in the window what its WinWatch finds.
class Wins {
public:
    static void connectTo(MainWindow& window);
    static void addAction(MainWindow& window, QMenu& menu);

private:
    static WinMark markOf(const WinSearch& search);
    /// The current level's, if it has one.
    static void watch(MainWindow& window);

    Q_DECLARE_TR_FUNCTIONS(Wins)
};

} // namespace ringbrick
