#include "editor/window/menus.h"

#include "editor/document/arrange.h"
#include "editor/document/stacking.h"
#include "editor/tools/ring_tool.h"
#include "editor/window/main_window.h"
#include "engine/ui/captions.h"

#include <QMenu>

namespace ringbrick {

void Menus::fillArrange(MainWindow& window, QMenu& menu)
{
    Document& document = window.document();
    const auto atLeast = [&document](int count) {
        return [&document, count] { return document.selection().size() >= count; };
    };
    // Each action is one undo step, named as the action is.
    const auto add = [&](QMenu& target, const QString& id, const QString& text, const QString& keys,
                         const std::function<bool()>& enabled, const std::function<void()>& edit) {
        const QString step = withoutAccessKey(text);
        window.actions().add(target, {id,
                                      text,
                                      {keys},
                                      {},
                                      [&document, step, edit] { document.perform(step, edit); },
                                      enabled});
    };
    const auto transform = [&document, &tools = window.tools()](bool mirrored, double degrees) {
        return [=, &document, &tools] {
            transformSelection(document, {tools.context().selectionPivot(), mirrored, degrees});
        };
    };
    add(menu, "flipX", tr("Flip &Left-Right"), "X", atLeast(1), transform(true, 0));
    add(menu, "flipY", tr("Flip &Top-Bottom"), "Y", atLeast(1), transform(true, 180));
    add(menu, "rotateRight", tr("Rotate &Clockwise"), "Z", atLeast(1), transform(false, 90));
    add(menu, "rotateLeft", tr("Rotate Anticloc&kwise"), "Shift+Z", atLeast(1),
        transform(false, -90));
    menu.addSeparator();

    QMenu& order = *menu.addMenu(tr("O&rder"));
    const auto restacking = [&document](Restacking way) {
        return [=, &document] { restackSelection(document, way); };
    };
    add(order, "raiseToTop", tr("Raise to &Top"), tr("Ctrl+Home"), atLeast(1),
        restacking(Restacking::ToTop));
    add(order, "raise", tr("&Raise"), tr("Ctrl+]"), atLeast(1), restacking(Restacking::Up));
    add(order, "lower", tr("&Lower"), tr("Ctrl+["), atLeast(1), restacking(Restacking::Down));
    add(order, "lowerToBottom", tr("Lower to &Bottom"), tr("Ctrl+End"), atLeast(1),
        restacking(Restacking::ToBottom));

    QMenu& align = *menu.addMenu(tr("&Align"));
    const auto aligning = [&document](Axis axis, double share) {
        return [=, &document] { alignSelection(document, axis, share); };
    };
    add(align, "alignLeft", tr("Align &Left"), {}, atLeast(1), aligning(&Vec2::x, 0));
    add(align, "alignCenter", tr("Align &Centres"), {}, atLeast(1), aligning(&Vec2::x, 0.5));
    add(align, "alignRight", tr("Align &Right"), {}, atLeast(1), aligning(&Vec2::x, 1));
    align.addSeparator();
    add(align, "alignTop", tr("Align &Top"), {}, atLeast(1), aligning(&Vec2::y, 0));
    add(align, "alignMiddle", tr("Align &Middles"), {}, atLeast(1), aligning(&Vec2::y, 0.5));
    add(align, "alignBottom", tr("Align &Bottom"), {}, atLeast(1), aligning(&Vec2::y, 1));
    add(menu, "centerAcross", tr("Centre &Between the Sides"), "H", atLeast(1),
        [&document] { centerSelection(document, false); });
    add(menu, "center", tr("Centre &in Arena"), "Shift+H", atLeast(1),
        [&document] { centerSelection(document, true); });
    add(menu, "distributeX", tr("Distribute Acro&ss"), {}, atLeast(3),
        [&document] { distributeSelection(document, &Vec2::x); });
    add(menu, "distributeY", tr("Distribute &Down"), {}, atLeast(3),
        [&document] { distributeSelection(document, &Vec2::y); });
    menu.addSeparator();

    ToolBox& tools = window.tools();
    const auto hasRing = [&document] { return !document.selection().rings.empty(); };
    add(
        menu, "ringOutside", tr("Add Ring &Outside"), "O",
        [&document] { return !document.level().rings.empty(); },
        [&document, &tools] {
            const ToolContext& context = tools.context();
            addRingOutside(document, context.kind().name);
            const bool showsGates = std::ranges::count(tools.tool().options, Option::Gates) > 0;
            finishRings(context, showsGates ? context.gates : 0);
        });
    window.actions().add(menu, {"moreSlots",
                                tr("&More Slots"),
                                {tr("]")},
                                {},
                                [&tools] { tools.stepRingCounts(1); },
                                hasRing});
    window.actions().add(menu, {"fewerSlots",
                                tr("&Fewer Slots"),
                                {tr("[")},
                                {},
                                [&tools] { tools.stepRingCounts(-1); },
                                hasRing});
}

} // namespace ringbrick
