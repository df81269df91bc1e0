#include "editor/window/menus.h"

#include "editor/panels/icons.h"
#include "editor/window/main_window.h"
#include "editor/window/messages.h"
#include "editor/window/playtest.h"
#include "engine/formats/file_io.h"
#include "engine/formats/replay_files.h"

#include <QFileDialog>
#include <QMenu>

namespace ringbrick {
namespace {

void saveLastRun(MainWindow& window)
{
    const Replay replay = window.playtest().lastRun();
    QFileDialog dialog(&window, Menus::tr("Save Replay"), window.file().folder(),
                       Menus::tr("Ringbrick replays (*.replay)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("replay");
    const QString stem = safeFileName(QString::fromStdString(replay.pack.levels[0].name));
    dialog.selectFile((stem.isEmpty() ? Menus::tr("playtest") : stem) + ".replay");
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        saveReplay(replay, dialog.selectedFiles().value(0));
    } catch (const FileError& error) {
        PlainMessage(&window, QMessageBox::Critical, Menus::tr("The replay was not saved."),
                     error.what())
            .exec();
    }
}

} // namespace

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
    menu.addSeparator();
    window.actions().add(menu, {.id = "saveReplay",
                                .text = tr("Save Re&play…"),
                                .run = [&window] { saveLastRun(window); },
                                .enabled = [&playtest] { return playtest.hasRun(); },
                                .duringPlay = true});
}

} // namespace ringbrick
