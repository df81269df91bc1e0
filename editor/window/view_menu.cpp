#include "editor/window/menus.h"

#include "editor/canvas/canvas.h"
#include "editor/window/main_window.h"

#include <QDockWidget>
#include <QMenu>

namespace ringbrick {

void Menus::fillView(MainWindow& window, QMenu& menu)
{
    constexpr double zoomStep = 1.25;
    Actions& actions = window.actions();
    Canvas& canvas = window.canvas();
    ToolBox& tools = window.tools();
    actions.add(menu, {"zoomIn", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}, {}, [&canvas] {
                           canvas.zoomBy(zoomStep);
                       }});
    actions.add(menu, {"zoomOut", tr("Zoom &Out"), {tr("Ctrl+-")}, {}, [&canvas] {
                           canvas.zoomBy(1 / zoomStep);
                       }});
    actions.add(menu,
                {"fit", tr("&Fit to View"), {tr("Ctrl+0")}, "fit", [&canvas] { canvas.fit(); }});
    menu.addSeparator();
    actions.add(menu, {.id = "snap",
                       .text = tr("Snap to &Grid"),
                       .keys = {tr("Ctrl+G")},
                       .icon = "snap",
                       .run = [&tools] { tools.setSnap(!tools.context().snap); },
                       .checked = [&tools] { return tools.context().snap; }});
    menu.addSeparator();
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        menu.addAction(dock->toggleViewAction());
}

} // namespace ringbrick
