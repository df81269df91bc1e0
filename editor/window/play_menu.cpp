#include "editor/window/menus.h"

#include "editor/canvas/canvas.h"
#include "editor/insight/bots_panel.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/icons.h"
#include "editor/tools/play_start.h"
#include "editor/window/bots_dock.h"
#include "editor/window/findings.h"
#include "editor/window/main_window.h"
#include "editor/window/playtest.h"
#include "editor/window/wins.h"
#include "engine/formats/file_io.h"
#include "engine/formats/replay_files.h"
#include "engine/ui/captions.h"
#include "engine/ui/plain_message.h"

#include <QFileDialog>
#include <QMenu>

namespace ringbrick {
namespace {

/// Says why when there is none. Of a run that was changed in play, it offers the part before that.
std::optional<Replay> lastRunAsReplay(MainWindow& window)
{
    TestRun run = window.playtest().lastRun();
    if (run.opening) {
        PlainMessage(
            &window, QMessageBox::Information,
            Menus::tr("A run from the aim line cannot be saved."),
            Menus::tr("A replay starts with a serve. Watch Last Run still shows this one."))
            .exec();
        return std::nullopt;
    }
    const auto change = std::ranges::find_if(run.revisions, &Revision::changesPlay);
    if (change == run.revisions.end())
        return run.replay();
    PlainMessage question(
        &window, QMessageBox::Question, Menus::tr("The level was changed during this run."),
        Menus::tr(
            "A replay holds one state of a level. Save the run up to the first change, at %1?")
            .arg(clockText(static_cast<double>(change->tick) / ticksPerSecond)),
        QMessageBox::Save | QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Save)
        return std::nullopt;
    run.recording.truncate(change->tick);
    run.revisions.erase(change, run.revisions.end());
    run.recording.result = GameResult::of(run.recording.run());
    return run.replay();
}

void saveLastRun(MainWindow& window)
{
    const std::optional<Replay> replay = lastRunAsReplay(window);
    if (!replay)
        return;
    const QString stem = safeFileName(QString::fromStdString(replay->pack.levels[0].name));
    const auto path = askWhereToSave(
        window, Menus::tr("Save Replay"), Menus::tr("Ringbrick replays (*.replay)"), "replay",
        window.file().folder(), (stem.isEmpty() ? Menus::tr("playtest") : stem) + ".replay");
    if (!path)
        return;
    try {
        window.file().refuseOwnFiles({*path});
        saveReplay(*replay, *path);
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

void addOtherStarts(MainWindow& window, QMenu& menu)
{
    Playtest& playtest = window.playtest();
    const auto here = [&window] { return PlayStart::shownIn(window.tools().context()); };
    QAction* action =
        window.actions().add(menu, {.id = "playFromHere",

                                    .keys = {Qt::Key_F4},
                                    .run = [&playtest, here] { playtest.start(here()); },
                                    .duringPlay = true});
    action->setAutoRepeat(false);
    const auto describe = [action, here] {
        const QString where = here().description().replace(u'&', "&&");
        const QString text = where.isEmpty() ? Menus::tr("Play &from Here (the beginning)")
                                             : Menus::tr("Play &from Here (%1)").arg(where);
        if (text != action->text())
            Actions::setText(*action, text);
    };
    for (const auto signal : {&ToolBox::aimChanged, &ToolBox::timeChanged})
        QObject::connect(&window.tools(), signal, action, describe);
    for (const auto signal :
         {&Document::stageChanged, &Document::levelSwitched, &Document::historyChanged})
        QObject::connect(&window.document(), signal, action, describe);
    describe();
    window.actions()
        .add(menu, {.id = "playPack",
                    .text = Menus::tr("Play Pack from T&his Level"),
                    .keys = {Menus::tr("Shift+F4")},
                    .run = [&playtest] { playtest.startPack(); },
                    .duringPlay = true})
        ->setAutoRepeat(false);
}

void addBotRuns(MainWindow& window, QMenu& menu)
{
    const auto run = [&window](void (BotsPanel::*play)()) {
        return [&window, play] {
            showBotsDock(window);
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
    window.actions().add(menu, {.id = "addReplays",
                                .text = Menus::tr("Add Frien&ds' Replays…"),
                                .run = [&window] { askForFriendsReplays(window); }});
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
    addOtherStarts(window, menu);
    window.actions().add(menu, {.id = "playInBrowser",
                                .text = tr("Play &in Browser"),
                                .keys = {tr("Shift+F5")},
                                .run = [&window] { window.exporter().playInBrowser(); }});
    playtest.addControlsTo(menu);
    menu.addSeparator();
    addBotRuns(window, menu);
    Wins::addAction(window, menu);
    fillDifficulty(window, *menu.addMenu(tr("Diffic&ulty")));
    menu.addSeparator();
    addPathSwitch(window, menu);
    window.actions().add(menu, {.id = "watchLastRun",
                                .text = tr("&Watch Last Run"),
                                .keys = {tr("Shift+F6")},
                                .run = [&playtest] { playtest.watchLastRun(); },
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
    window.actions().keepDuringPlay(
        {"undo", "redo", "selectNone", "editKind", "editItem", "runBots", "runBotsOnPack"});
}

} // namespace ringbrick
