#include "editor/window/menus.h"

#include "editor/document/group_edits.h"
#include "editor/document/motion_edits.h"
#include "editor/tools/mirrored_motion.h"
#include "editor/window/main_window.h"
#include "engine/level/limits.h"
#include "engine/ui/captions.h"
#include <QDockWidget>
#include <QInputDialog>
#include <QMenu>

namespace ringbrick {

namespace {

std::optional<int> askForCopies(MainWindow& window)
{
    constexpr int usualCount = 8;
    constexpr int largestCount = 360;
    const Document& document = window.document();
    const int bricks = std::max(document.selection().copiedFrom(document.level()).brickCount(), 1);
    const int most = std::clamp(limits::bricksInLevel / bricks, 1, largestCount);
    QInputDialog dialog(&window);
    dialog.setWindowTitle(Menus::tr("Fill Path with Copies"));
    dialog.setLabelText(Menus::tr("How many in all:"));
    dialog.setIntRange(1, most);
    dialog.setIntValue(usualCount);
    // Wide enough for its title.
    dialog.resize(2 * dialog.sizeHint().width(), dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.intValue()) : std::nullopt;
}

void fillWithTwins(const ToolContext& context, int count)
{
    Document& document = context.document;
    const std::string selected = document.selection().group;
    const auto fill = [&](const std::string& name) {
        document.setSelection(document.groups().membersOf(name));
        fillWithCopies(document, count);
    };
    std::ranges::for_each(mirrorMotion(context), fill);
    fill(selected);
}

} // namespace

void Menus::fillMotion(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    Document& document = window.document();
    ToolBox& tools = window.tools();
    const auto hasSelection = [&document] { return !document.selection().isEmpty(); };
    const auto hasMotion = [=, &document] { return hasSelection() && selectedMotion(document); };
    const auto group = [&window, &document] {
        document.perform(tr("Group"), [&] { groupSelection(document); });
        window.findChild<QDockWidget*>("outlineDock")->raise();
    };
    actions.add(menu, {"group", tr("&Group"), {tr("Ctrl+J")}, "group", group, hasSelection});
    actions.add(menu, {"ungroup",
                       tr("&Ungroup"),
                       {tr("Ctrl+Shift+J")},
                       {},
                       [&document] {
                           document.perform(tr("Ungroup"), [&] {
                               ungroup(document, std::string(document.selection().group));
                           });
                       },
                       [&document] {
                           return !document.selection().group.empty() &&
                                  !document.groups().isLocked(document.selection().group);
                       }});
    menu.addSeparator();

    // Each is one undo step, and leaves the motion's handles ready.
    const auto perform = [&document, &tools](const QString& text,
                                             const std::function<void()>& edit) {
        tools.setTool("motion");
        document.perform(withoutAccessKey(text), [&] {
            edit();
            mirrorMotion(tools.context());
        });
    };
    const auto add = [&](const QString& id, const QString& text,
                         const std::function<bool()>& enabled, const std::function<void()>& edit) {
        actions.add(
            menu,
            {.id = id, .text = text, .run = [=] { perform(text, edit); }, .enabled = enabled});
    };
    const auto giving = [&document](MotionType type) {
        return [&document, type] { giveMotion(document, type); };
    };
    add("slide", tr("&Slide"), hasSelection, giving(MotionType::Path));
    add("orbit", tr("&Orbit"), hasSelection, giving(MotionType::Orbit));
    add("spin", tr("S&pin"), hasSelection, giving(MotionType::Spin));
    add("swing", tr("Sw&ing"), hasSelection, giving(MotionType::Swing));
    add("standStill", tr("S&tand Still"), hasMotion, [&document] { removeMotion(document); });
    menu.addSeparator();

    add(
        "wave", tr("Make a &Wave"),
        [&document] {
            const Selection& selection = document.selection();
            return selection.blocks.size() > 1 &&
                   (selection.group.empty() ||
                    document.groups().ownMembersOf(selection.group).blocks.size() > 1);
        },
        [&document] { makeWave(document); });
    actions.add(menu, {.id = "fillPath",
                       .text = tr("&Fill Path with Copies…"),
                       .run =
                           [=, &window, &tools] {
                               if (const std::optional<int> count = askForCopies(window);
                                   count && hasMotion())
                                   perform(tr("Fill Path with Copies"),
                                           [&] { fillWithTwins(tools.context(), *count); });
                           },
                       .enabled = hasMotion});
}

} // namespace ringbrick
