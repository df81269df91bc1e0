#include "editor/window/findings.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/time_bar.h"
#include "editor/insight/bots_panel.h"
#include "editor/insight/problems_panel.h"
#include "editor/window/main_window.h"
#include "editor/window/playtest.h"

#include <QDockWidget>

namespace ringbrick {

void connectFindings(MainWindow& window)
{
    ProblemsPanel* problems = &window.problems();
    BotsPanel* bots = &window.bots();
    Canvas* canvas = &window.canvas();
    Playtest* playtest = &window.playtest();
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
    // The heat map hides the bricks' own colours, so it goes with its dock.
    const auto isInView = std::make_shared<bool>(false);
    const auto showHeat = [=] {
        const BotReport* report = *isInView ? bots->heat() : nullptr;
        canvas->changeOverlays([report](Overlays& overlays) {
            overlays.fallSeconds = report ? report->fallSeconds() : std::vector<double>();
            overlays.lastStanding = report ? report->lastStanding() : std::vector<int>();
        });
    };
    QObject::connect(bots, &BotsPanel::heatChanged, canvas, showHeat);
    QObject::connect(window.findChild<QDockWidget*>("botsDock"), &QDockWidget::visibilityChanged,
                     bots, [=](bool visible) {
                         *isInView = visible;
                         showHeat();
                     });
    QObject::connect(bots, &BotsPanel::watchRequested, playtest, &Playtest::watch);
    QObject::connect(bots, &BotsPanel::skillChanged, playtest,
                     [=] { playtest->setBotSkill(bots->skill()); });
}

} // namespace ringbrick
