#include "editor/window/wins.h"

#include "editor/insight/win_watch.h"
#include "editor/panels/levels_panel.h"
#include "editor/panels/win_mark.h"
#include "editor/window/main_window.h"
#include "editor/window/playtest.h"
#include "editor/window/progress.h"
#include "engine/ui/captions.h"

namespace ringbrick {

void Wins::connectTo(MainWindow& window)
{
    WinWatch* wins = &window.wins();
    LevelsPanel* levels = &window.levels();
    levels->setWinMarks([wins](int level) { return markOf(wins->searchOf(level)); });
    wins->setLevelsInView([levels] { return levels->levelsInView(); });
    QObject::connect(wins, &WinWatch::outdated, levels, &LevelsPanel::updateWinMarks);
    QObject::connect(wins, &WinWatch::decided, levels, [&window, levels](int level) {
        levels->updateWinMark(level);
        if (level == window.document().levelIndex())
            window.actions().refresh();
    });
    // The list must first be done with the click.
    QObject::connect(
        levels, &LevelsPanel::winClicked, wins, [&window] { watch(window); }, Qt::QueuedConnection);
    QObject::connect(&window.playtest(), &Playtest::playingChanged, wins, &WinWatch::setPaused);
    QObject::connect(&window.exporter(), &Exporter::noticed, &window, &MainWindow::notify);
}

void Wins::addAction(MainWindow& window, QMenu& menu)
{
    window.actions().add(
        menu,
        {.id = "watchWin",
         .text = tr("Watch a Bot Wi&n"),
         .keys = {tr("Ctrl+F6")},
         .run = [&window] { watch(window); },
         .enabled =
             [&window] {
                 return window.wins().searchOf(window.document().levelIndex()).win().has_value();
             }});
}

WinMark Wins::markOf(const WinSearch& search)
{
    if (search.win())
        return {WinMark::State::Won, tr("A bot has won this level.")};
    if (search.isOver() && search.wasWonByMiss())
        return {WinMark::State::NotWon,
                tr("No bot has won this level, except by missing the ball.")};
    if (search.isOver())
        return {WinMark::State::NotWon,
                tr("No bot has won this level in %Ln game(s).", nullptr, search.games())};
    return {WinMark::State::Trying, tr("The bots are still trying to win this level.")};
}

void Wins::watch(MainWindow& window)
{
    Document& document = window.document();
    document.interrupt();
    const int level = document.levelIndex();
    const std::optional<Trial> win = window.wins().searchOf(level).win();
    if (!win)
        return;
    Pack single = document.pack().only(level);
    single.levels[0].name = levelTitle(document.pack(), level).toStdString();
    Replay replay;
    try {
        runWithProgress(window, tr("Preparing the replay…"),
                        [&](Conversion&) { replay = replayOf(std::move(single), *win, 0); });
    } catch (const Cancelled&) {
        return;
    }
    window.playtest().watch(replay);
}

} // namespace ringbrick
