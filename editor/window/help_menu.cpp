#include "editor/window/menus.h"

#include "editor/lab/collision_lab.h"
#include "editor/manual/manual_window.h"
#include "editor/window/main_window.h"
#include "editor/window/playtest.h"

#include <QMenu>
#include <QMessageBox>

namespace ringbrick {

void Menus::fillHelp(MainWindow& window, QMenu& menu)
{
    const auto showLab = [&window] {
        auto* lab = window.findChild<CollisionLab*>();
        if (!lab)
            lab = new CollisionLab(&window);
        lab->show();
        lab->raise();
        lab->activateWindow();
    };
    window.actions().add(menu, {.id = "manual",
                                .text = tr("&Manual"),
                                .keys = {Qt::Key_F1},
                                .run =
                                    [&window] {
                                        ManualWindow::showFor(window, window.playtest().isPlaying()
                                                                          ? "playing.md"
                                                                          : "editing.md");
                                    },
                                .duringPlay = true});
    window.actions().add(menu,
                         {.id = "collisionLab", .text = tr("&Collision Lab"), .run = showLab});
    menu.addSeparator();
    const auto about = [&window] {
        QMessageBox::about(&window, tr("About Ringbrick"),
                           tr("<h3>Ringbrick %1</h3><p>A level editor and player for brick-breaker "
                              "games of blocks and spinning rings.</p><p>Running on Qt %2.</p>")
                               .arg(QCoreApplication::applicationVersion(), qVersion()));
    };
    window.actions().add(
        menu, {.id = "about", .text = tr("&About Ringbrick"), .run = about, .duringPlay = true});
}

} // namespace ringbrick
