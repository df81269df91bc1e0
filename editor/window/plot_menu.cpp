#include "editor/document/plot_edits.h"
#include "editor/window/main_window.h"
#include "editor/window/menus.h"
#include "engine/ui/captions.h"

#include <QMenu>

namespace ringbrick {
namespace {

void startWave(MainWindow& window)
{
    Document& document = window.document();
    const std::string goal = document.level().goal;
    bool isAdded = false;
    document.perform(Menus::tr("Add Next Wave"), [&] { isAdded = addWave(document); });
    if (!isAdded)
        window.notify(Menus::tr("A wave comes after bricks that can be broken. Draw some first."));
    else if (document.level().goal != goal)
        window.notify(
            Menus::tr("“%1” is no longer the goal, as the level would end before the new wave.")
                .arg(shortLine(goal).left(60)));
}

} // namespace

void Menus::fillPlot(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    Document& document = window.document();
    actions.add(menu, {.id = "addWave", .text = tr("Add Next &Wave"), .run = [&window] {
                           startWave(window);
                       }});
    actions.add(
        menu,
        {.id = "goal",
         .text = tr("&Goal"),
         .icon = "goal",
         .run = [&document] { document.perform(tr("Change Goal"), [&] { toggleGoal(document); }); },
         .enabled = [&document] { return !document.selection().isEmpty(); },
         .checked =
             [&document] {
                 return !document.level().goal.empty() &&
                        document.level().goal == document.selection().group;
             }});
    actions.add(menu, {.id = "unlink",
                       .text = tr("&Remove Links"),
                       .run =
                           [&document] {
                               document.perform(tr("Remove Links"),
                                                [&] { unlinkSelection(document); });
                           },
                       .enabled = [&document] { return isSelectionLinked(document); }});
    menu.addSeparator();
    // All stages at once come before the first.
    const auto step = [&document](int by) {
        return [&document, by] {
            document.interrupt();
            const int index = document.stageIndex().value_or(-1) + by;
            document.showStage(index < 0 ? std::nullopt : std::optional(index));
        };
    };
    actions.add(menu, {.id = "previousStage",
                       .text = tr("&Previous Stage"),
                       .keys = {Qt::Key_Comma},
                       .run = step(-1),
                       .enabled = [&document] { return document.stageIndex().has_value(); }});
    actions.add(menu, {.id = "nextStage",
                       .text = tr("&Next Stage"),
                       .keys = {Qt::Key_Period},
                       .run = step(1),
                       .enabled = [&document] {
                           return document.stageIndex().value_or(-1) + 1 <
                                  std::ssize(stagesOf(document.level(), document.pack().kinds));
                       }});

    QObject::connect(&document, &Document::stageChanged, &actions, &Actions::refresh);
}

} // namespace ringbrick
