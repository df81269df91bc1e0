#include "editor/window/menus.h"

#include "editor/panels/icons.h"
#include "editor/window/main_window.h"

#include <QActionGroup>
#include <QMenu>

namespace ringbrick {

void Menus::fillTools(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    ToolBox& tools = window.tools();
    for (const Tool& tool : tools.tools()) {
        actions.add(menu, {.id = QString("tool.") + tool.id,
                           .text = tool.label,
                           .keys = {tool.shortcut},
                           .icon = tool.id,
                           .run = [&tools, &tool] { tools.setTool(tool.id); },
                           .checked = [&tools, &tool] { return &tools.tool() == &tool; }});
    }
    menu.addSeparator();

    const auto addMirror = [&](const QString& id, const QString& text, const QString& keys,
                               bool Symmetry::* mirror) {
        actions.add(menu,
                    {.id = id,
                     .text = text,
                     .keys = {keys},
                     .icon = id,
                     .run =
                         [&tools, mirror] {
                             tools.changeOptions([&](ToolOptions& options) {
                                 options.symmetry.*mirror = !(options.symmetry.*mirror);
                             });
                         },
                     .checked = [&tools, mirror] { return tools.context().symmetry.*mirror; }});
    };
    addMirror("mirror-x", tr("&Left-Right Symmetry"), "M", &Symmetry::leftRight);
    addMirror("mirror-y", tr("&Top-Bottom Symmetry"), "Shift+M", &Symmetry::topBottom);
    QMenu& radial = *menu.addMenu(themedIcon("radial"), tr("&Radial Symmetry"));
    radial.setObjectName("radialSymmetry");
    auto* choices = new QActionGroup(&radial);
    for (int folds = 1; folds <= 12; ++folds) {
        QAction* choice = actions.add(
            radial,
            {.id = QString("folds.%1").arg(folds),
             .text = folds == 1 ? tr("&Off") : tr("%1-Fold").arg(folds),
             .run =
                 [&tools, folds] {
                     tools.changeOptions(
                         [&](ToolOptions& options) { options.symmetry.folds = folds; });
                 },
             .checked = [&tools, folds] { return tools.context().symmetry.folds == folds; }});
        choices->addAction(choice);
    }
}

} // namespace ringbrick
