#include "editor/window/menus.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/time_bar.h"
#include "editor/window/command_palette.h"
#include "editor/window/main_window.h"
#include "editor/window/theme.h"
#include "engine/ui/language.h"

#include <QDockWidget>
#include <QMenu>

namespace ringbrick {

void Menus::fillView(MainWindow& window, QMenu& menu)
{
    constexpr double zoomStep = 1.25;
    Actions& actions = window.actions();
    Canvas& canvas = window.canvas();
    ToolBox& tools = window.tools();
    TimeBar& time = window.timeBar();
    actions.add(menu, {"commands", tr("&Command Palette…"), {tr("Ctrl+Shift+P")}, {}, [&window] {
                           runCommandPalette(window);
                       }});
    menu.addSeparator();
    actions.add(menu, {"zoomIn", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}, {}, [&canvas] {
                           canvas.zoomBy(zoomStep);
                       }});
    actions.add(menu, {"zoomOut", tr("Zoom &Out"), {tr("Ctrl+-")}, {}, [&canvas] {
                           canvas.zoomBy(1 / zoomStep);
                       }});
    actions.add(menu,
                {"fit", tr("&Fit to View"), {tr("Ctrl+0")}, "fit", [&canvas] { canvas.fit(); }});
    menu.addSeparator();

    const auto addSwitch = [&](const QString& id, const QString& text, const QString& keys,
                               bool ToolOptions::* option) {
        const auto flip = [&tools, option] {
            tools.changeOptions([&](ToolOptions& options) {
                options.*option = !(options.*option);
                options.snap =
                    options.snap || option == &ToolOptions::polar; // Or the guides would not show.
            });
        };
        actions.add(menu, {.id = id,
                           .text = text,
                           .keys = {keys},
                           .icon = id,
                           .run = flip,
                           .checked = [&tools, option] { return tools.context().*option; }});
    };
    addSwitch("snap", tr("&Snap to Guides"), tr("Ctrl+G"), &ToolOptions::snap);
    addSwitch("polar", tr("&Polar Guides"), tr("G"), &ToolOptions::polar);
    actions.add(menu, {.id = "animate",
                       .text = tr("&Animate"),
                       .keys = {Qt::Key_T},
                       .icon = "animate",
                       .run = [&time] { time.setAnimating(!time.isAnimating()); },
                       .checked = [&time] { return time.isAnimating(); }});
    actions.add(menu,
                {"rewind", tr("&Back to Time Zero"), {tr("Shift+T")}, "rewind", [&time, &tools] {
                     time.setAnimating(false);
                     tools.setTime(0);
                 }});
    menu.addSeparator();

    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        menu.addAction(dock->toggleViewAction());
    actions.add(menu, {.id = "resetLayout", .text = tr("&Reset Layout"), .run = [&window] {
                           window.resetLayout();
                       }});
    QMenu& themes = *menu.addMenu(tr("Window &Theme"));
    for (const auto& [theme, text] :
         {std::pair{"system", tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}) {
        const QString name = theme;
        actions.add(themes, {.id = "theme." + name,
                             .text = text,
                             .run = [name] { chooseTheme(name); },
                             .checked = [name] { return chosenTheme() == name; },
                             .duringPlay = true});
    }
    addLanguageMenu(menu);
}

} // namespace ringbrick
