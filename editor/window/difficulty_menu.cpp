#include "editor/window/menus.h"

#include "editor/insight/difficulty_panel.h"
#include "editor/window/main_window.h"

#include <QDockWidget>
#include <QMenu>

namespace ringbrick {

void Menus::fillDifficulty(MainWindow& window, QMenu& menu)
{
    const auto inDock = [&window](void (DifficultyPanel::*run)()) {
        return [&window, run] {
            auto* dock = window.findChild<QDockWidget*>("difficultyDock");
            dock->show();
            dock->raise();
            (window.difficulty().*run)();
        };
    };
    const auto hasSeveral = [&window] { return window.document().pack().levels.size() > 1; };
    Actions& actions = window.actions();
    actions.add(menu, {.id = "showDifficulty",
                       .text = tr("Show &Curve"),
                       .keys = {tr("F8")},
                       .run = inDock(&DifficultyPanel::measure)});
    actions.add(
        menu,
        {.id = "tuneLevel", .text = tr("Tune &Level"), .run = inDock(&DifficultyPanel::tuneLevel)});
    actions.add(menu, {.id = "tunePack",
                       .text = tr("Tune &Pack"),
                       .run = inDock(&DifficultyPanel::tunePack),
                       .enabled = hasSeveral});
    actions.add(menu, {.id = "sortLevels",
                       .text = tr("&Sort by Difficulty"),
                       .run = inDock(&DifficultyPanel::sortLevels),
                       .enabled = hasSeveral});
}

} // namespace ringbrick
