#include "editor/window/bots_dock.h"

#include <QDockWidget>
#include <QMainWindow>

namespace ringbrick {

void moveBotsUnderProperties(QMainWindow& window)
{
    auto* properties = window.findChild<QDockWidget*>("propertiesDock");
    auto* problems = window.findChild<QDockWidget*>("problemsDock");
    auto* bots = window.findChild<QDockWidget*>("botsDock");
    const QList<QDockWidget*> tabs = window.tabifiedDockWidgets(properties);
    if (!tabs.contains(bots))
        return;
    if (tabs.contains(problems) || problems->isFloating()) {
        window.addDockWidget(window.dockWidgetArea(properties), bots, Qt::Vertical);
    } else {
        window.tabifyDockWidget(problems, bots);
        problems->raise();
    }
    properties->raise();
}

void showBotsDock(QMainWindow& window)
{
    auto* bots = window.findChild<QDockWidget*>("botsDock");
    bots->show();
    bots->raise();
    const int room = window.centralWidget()->height();
    if (bots->isFloating() || bots->height() >= room * 2 / 5)
        return;
    // Unless it is told who gives way, Qt shares the loss with Bots itself.
    auto* properties = window.findChild<QDockWidget*>("propertiesDock");
    if (!properties->isFloating() &&
        window.dockWidgetArea(properties) == window.dockWidgetArea(bots))
        window.resizeDocks({properties, bots}, {room / 2, room / 2}, Qt::Vertical);
    else
        window.resizeDocks({bots}, {room / 2}, Qt::Vertical);
}

} // namespace ringbrick
