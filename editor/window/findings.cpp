#include "editor/window/findings.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/time_bar.h"
#include "editor/insight/bots_panel.h"
#include "editor/insight/difficulty_panel.h"
#include "editor/insight/problems_panel.h"
#include "editor/window/bots_dock.h"
#include "editor/window/main_window.h"
#include "editor/window/menus.h"
#include "editor/window/playtest.h"

#include <QDockWidget>
#include <QFileDialog>

namespace ringbrick {
namespace {

void connectBots(MainWindow& window)
{
    BotsPanel* bots = &window.bots();
    Canvas* canvas = &window.canvas();
    Playtest* playtest = &window.playtest();
    QObject::connect(bots, &BotsPanel::overlaysChanged, canvas, [=] {
        canvas->changeOverlays([bots](Overlays& overlays) {
            const BotReport* report = bots->heat();
            overlays.fallSeconds = report ? report->fallSeconds() : std::vector<double>();
            overlays.lastStanding = report ? report->lastStanding() : std::vector<int>();
            overlays.callouts = bots->callouts();
            overlays.friendsLosses = bots->friendsLosses();
        });
    });
    // The heat map hides the bricks' own colours, so it goes with its dock.
    QObject::connect(window.findChild<QDockWidget*>("botsDock"), &QDockWidget::visibilityChanged,
                     bots, &BotsPanel::setInView);
    QObject::connect(bots, &BotsPanel::packStarted,
                     window.findChild<QDockWidget*>("difficultyDock"), &QWidget::show);
    // It cannot be used in a playtest, which needs its room.
    auto* curve = window.findChild<QDockWidget*>("difficultyDock");
    QObject::connect(playtest, &Playtest::playingChanged, curve,
                     [curve, isAway = false](bool isPlaying) mutable {
                         if (isPlaying ? curve->isVisible() : isAway) {
                             isAway = isPlaying;
                             curve->setVisible(!isPlaying);
                         }
                     });
    QObject::connect(canvas, &Canvas::calloutClicked, bots, &BotsPanel::pickAdvice);
    QObject::connect(bots, &BotsPanel::pointedOut, canvas, [&window](const Bounds& area) {
        window.canvas().reveal(
            area.united(window.document().selection().boundsIn(window.tools().context().shown())));
    });
    QObject::connect(&window.difficulty(), &DifficultyPanel::noticed, &window, &MainWindow::notify);
    QObject::connect(bots, &BotsPanel::noticed, &window, &MainWindow::notify);
    QObject::connect(bots, &BotsPanel::replaysWanted, &window,
                     [&window] { askForFriendsReplays(window); });
    QObject::connect(bots, &BotsPanel::watchRequested, playtest, &Playtest::watchFrom);
    QObject::connect(bots, &BotsPanel::skillChanged, playtest,
                     [=] { playtest->setBotSkill(bots->skill()); });
}

} // namespace

void connectFindings(MainWindow& window)
{
    ProblemsPanel* problems = &window.problems();
    Canvas* canvas = &window.canvas();
    ToolBox* tools = &window.tools();
    const Document* document = &window.document();
    QObject::connect(problems, &ProblemsPanel::timeShown, tools, [&window, tools](double seconds) {
        window.timeBar().setAnimating(false);
        tools->setTime(seconds);
        window.actions().refresh();
    });
    QObject::connect(problems, &ProblemsPanel::advised, &window, &MainWindow::notify);
    QObject::connect(
        problems, &ProblemsPanel::pointedOut, canvas, [=](const std::vector<int>& bricks) {
            canvas->changeOverlays([&](Overlays& overlays) { overlays.flawed = bricks; });
            if (!bricks.empty())
                canvas->reveal(document->selection().boundsIn(tools->context().shown()));
        });
    connectBots(window);
}

void addFriendsReplays(MainWindow& window, const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    showBotsDock(window);
    window.bots().addReplays(paths);
}

void askForFriendsReplays(MainWindow& window)
{
    addFriendsReplays(
        window, QFileDialog::getOpenFileNames(
                    &window, Menus::tr("Add Friends' Replays"), window.file().folder(),
                    Menus::tr("Ringbrick replays (*.replay)") + ";;" + Menus::tr("All files (*)")));
}

} // namespace ringbrick
