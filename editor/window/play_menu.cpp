#include "editor/window/menus.h"

#include "editor/panels/icons.h"
#include "editor/window/main_window.h"
#include "editor/window/playtest.h"

#include <QMenu>

namespace ringbrick {

void Menus::fillPlay(MainWindow& window, QMenu& menu)
{
    Playtest& playtest = window.playtest();
    QAction* play = window.actions().add(
        menu, {.id = "play",
               .text = tr("&Play"),
               .keys = {Qt::Key_F5},
               .icon = "play",
               .run = [&playtest] { playtest.isPlaying() ? playtest.stop() : playtest.start(); },
               .duringPlay = true});
    play->setAutoRepeat(false);
    QObject::connect(&playtest, &Playtest::playingChanged, play, [play](bool playing) {
        play->setShortcuts(playing ? QList<QKeySequence>{Qt::Key_F5, Qt::Key_Escape}
                                   : QList<QKeySequence>{Qt::Key_F5});
        play->setIcon(themedIcon(playing ? "stop" : "play"));
        Actions::setText(*play, playing ? tr("&Stop") : tr("&Play"));
    });
    window.actions().add(menu, {.id = "restart",
                                .text = tr("&Restart"),
                                .keys = {tr("Shift+F5")},
                                .run = [&playtest] { playtest.start(); },
                                .enabled = [&playtest] { return playtest.isPlaying(); },
                                .duringPlay = true});
}

} // namespace ringbrick
