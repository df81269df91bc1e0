#pragma once

#include <QCoreApplication>

class QMenu;

// One file per menu. Each fills its menu with actions that work on the window's parts.

namespace ringbrick {

class MainWindow;

struct Menus {
    static void fillFile(MainWindow& window, QMenu& menu);
    static void fillPictures(MainWindow& window, QMenu& menu);
    static void fillEdit(MainWindow& window, QMenu& menu);
    static void fillStamps(MainWindow& window, QMenu& menu);
    static void fillArrange(MainWindow& window, QMenu& menu);
    static void fillMotion(MainWindow& window, QMenu& menu);
    static void fillPlot(MainWindow& window, QMenu& menu);
    static void fillView(MainWindow& window, QMenu& menu);
    static void fillTools(MainWindow& window, QMenu& menu);
    static void fillLevel(MainWindow& window, QMenu& menu);
    static void fillKinds(MainWindow& window, QMenu& menu);
    static void fillItems(MainWindow& window, QMenu& menu);
    static void fillPlay(MainWindow& window, QMenu& menu);
    static void fillDifficulty(MainWindow& window, QMenu& menu);
    static void fillHelp(MainWindow& window, QMenu& menu);

    Q_DECLARE_TR_FUNCTIONS(Menus)
};

} // namespace ringbrick
