#include "editor/window/menus.h"

#include "editor/canvas/canvas.h"
#include "editor/insight/bots_panel.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/icons.h"
#include "editor/window/main_window.h"
#include "editor/window/playtest.h"
#include "engine/formats/file_io.h"
#include "engine/formats/replay_files.h"
#include "engine/ui/plain_message.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>

namespace ringbrick {
namespace {

void saveLastRun(MainWindow& window)
{
    const Replay replay = window.playtest().lastRun();
    const QString stem = safeFileName(QString::fromStdString(replay.pack.levels[0].name));
    const auto path = askWhereToSave(
        window, Menus::tr("Save Replay"), Menus::tr("Ringbrick replays (*.replay)"), "replay",
        window.file().folder(), (stem.isEmpty() ? Menus::tr("playtest") : stem) + ".replay");
    if (!path)
        return;
    try {
        window.file().refuseOwnFiles({*path});
        saveReplay(replay, *path);
    } catch (const FileError& error) {
        PlainMessage(&window, QMessageBox::Critical, Menus::tr("The replay was not saved."),
                     error.what())
            .exec();
    }
}

void watchFile(MainWindow& window)
{
    const QString path = QFileDialog::getOpenFileName(
        &window, Menus::tr("Watch Replay"), window.file().folder(),
        Menus::tr("Ringbrick replays (*.replay)") + ";;" + Menus::tr("All files (*)"));
    if (path.isEmpty())
        return;
    try {
        Warnings warnings;
        window.playtest().watch(loadReplay(path, warnings));
        if (!warnings.empty())
            window.notify(QString::fromStdString(warnings.front()));
    } catch (const FileError& error) {
        PlainMessage(&window, QMessageBox::Critical, Menus::tr("The replay cannot be opened."),
                     error.what())
            .exec();
    }
}

void addBotRuns(MainWindow& window, QMenu& menu)
{
    const auto run = [&window](void (BotsPanel::*play)()) {
        return [&window, play] {
            auto* dock = window.findChild<QDockWidget*>("botsDock");
            dock->show();
            dock->raise();
            (window.bots().*play)();
        };
    };
    window.actions().add(menu, {"runBots",
                                Menus::tr("Run Bot on Le&vel"),
                                {Menus::tr("F7")},
                                {},
                                run(&BotsPanel::playLevel)});
    window.actions().add(menu, {"runBotsOnPack",
                                Menus::tr("Run Bot on Pac&k"),
                                {Menus::tr("Shift+F7")},
                                {},
                                run(&BotsPanel::playPack)});
}

void addPathSwitch(MainWindow& window, QMenu& menu)
{
    const auto shown = std::make_shared<bool>(false);
    const auto update = [&window, shown] {
        const Playtest& playtest = window.playtest();
        if (!playtest.isPlaying())
            window.canvas().changeOverlays([&](Overlays& overlays) {
                overlays.lastRun =
                    *shown && playtest.ranThisLevel() ? pathOf(playtest.lastRun()) : RunPath();
            });
    };
    QAction* action = window.actions().add(
        menu, {.id = "showLastRun",
               .text = Menus::tr("Show Last Run's P&ath"),
               .keys = {Menus::tr("F6")},
               .run =
                   [shown, update] {
                       *shown = !*shown;
                       update();
                   },
               .enabled = [&window] { return window.playtest().ranThisLevel(); },
               .checked = [shown] { return *shown; }});
    QObject::connect(&window.playtest(), &Playtest::lastRunChanged, action, update);
    QObject::connect(&window.playtest(), &Playtest::playingChanged, action, update);
    QObject::connect(&window.document(), &Document::levelSwitched, action, update);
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
    window.actions().add(menu, {.id = "playInBrowser",
                                .text = tr("Play &in Browser"),
                                .keys = {tr("Shift+F5")},
                                .run = [&window] { window.exporter().playInBrowser(); }});
    playtest.addControlsTo(menu);
    menu.addSeparator();
    addBotRuns(window, menu);
    menu.addSeparator();
    addPathSwitch(window, menu);
    window.actions().add(menu, {.id = "watchLastRun",
                                .text = tr("&Watch Last Run"),
                                .keys = {tr("Shift+F6")},
                                .run = [&playtest] { playtest.watch(playtest.lastRun()); },
                                .enabled = [&playtest] { return playtest.hasRun(); },
                                .duringPlay = true});
    window.actions().add(menu, {.id = "saveReplay",
                                .text = tr("Save Repla&y…"),
                                .run = [&window] { saveLastRun(window); },
                                .enabled = [&playtest] { return playtest.hasRun(); },
                                .duringPlay = true});
    window.actions().add(menu, {.id = "watchReplay",
                                .text = tr("Watch R&eplay…"),
                                .run = [&window] { watchFile(window); },
                                .duringPlay = true});
}

} // namespace ringbrick
