#include "editor/window/menus.h"

#include "editor/document/arrange.h"
#include "editor/document/clipboard.h"
#include "editor/document/duplicator.h"
#include "editor/document/level_edits.h"
#include "editor/document/motion_edits.h"
#include "editor/tools/grid.h"
#include "editor/tools/mirrored_motion.h"
#include "editor/tools/patterns.h"
#include "editor/window/main_window.h"
#include "engine/text/file_error.h"
#include "engine/ui/captions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ringbrick {
namespace {

void copySelection(const Document& document)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(selectionAsText(document)));
}

/// About `pointer`, by whole steps so that what was on the grid stays on it; in place without one.
void pasteClipboard(MainWindow& window, const std::optional<Pointer>& pointer)
{
    Pack copied;
    try {
        copied = packFromClipboard(window.document(),
                                   QGuiApplication::clipboard()->text().toStdString());
    } catch (const FileError& error) {
        window.notify(Menus::tr("The clipboard holds no bricks (%1)").arg(error.what()));
        return;
    }
    window.tools().setTool("select");
    const auto place = [&](const Bounds& bounds) {
        return pointer ? Grid(window.tools().context(), {.pixel = pointer->pixel})
                             .stepped(pointer->position - bounds.center())
                       : Vec2();
    };
    window.document().perform(Menus::tr("Paste"), [&] { paste(window.document(), copied, place); });
}

void deleteSelection(const ToolContext& context)
{
    if (context.document.selection().point) {
        removeSelectedPoint(context.document);
        mirrorMotion(context);
    } else {
        removeObjects(context.document, context.document.selection());
    }
}

void addHistoryActions(MainWindow& window, QMenu& menu)
{
    Document& document = window.document();
    const QUndoStack& history = document.history();
    QAction* undo = window.actions().add(menu, {"undo",
                                                Menus::tr("&Undo"),
                                                {QKeySequence::Undo},
                                                "undo",
                                                [&document] { document.undo(); },
                                                [&history] { return history.canUndo(); }});
    QAction* redo = window.actions().add(menu, {"redo",
                                                Menus::tr("&Redo"),
                                                {Menus::tr("Ctrl+Shift+Z"), Menus::tr("Ctrl+Y")},
                                                "redo",
                                                [&document] { document.redo(); },
                                                [&history] { return history.canRedo(); }});
    QObject::connect(&document, &Document::historyChanged, &menu, [undo, redo, &history] {
        Actions::setText(*undo, Menus::tr("&Undo %1").arg(history.undoText()).trimmed());
        Actions::setText(*redo, Menus::tr("&Redo %1").arg(history.redoText()).trimmed());
    });
}

} // namespace

void Menus::fillEdit(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    Document& document = window.document();
    ToolBox& tools = window.tools();
    addHistoryActions(window, menu);
    menu.addSeparator();

    const auto hasSelection = [&document] { return !document.selection().isEmpty(); };
    const auto cut = [&document] {
        document.perform(tr("Cut"), [&] {
            copySelection(document);
            removeObjects(document, document.selection());
        });
    };
    const auto duplicate = [&document, duplicator = new Duplicator(document, &menu)] {
        document.perform(tr("Duplicate"), [&] { duplicator->duplicate(); });
    };
    actions.add(menu, {"cut", tr("Cu&t"), {QKeySequence::Cut}, {}, cut, hasSelection});
    actions.add(menu, {"copy",
                       tr("&Copy"),
                       {QKeySequence::Copy},
                       {},
                       [&document] { copySelection(document); },
                       hasSelection});
    actions.add(menu, {"paste", tr("&Paste"), {QKeySequence::Paste}, {}, [&window] {
                           pasteClipboard(window, std::optional(window.tools().pointer()));
                       }});
    actions.add(menu, {"pasteInPlace", tr("Paste &in Place"), {tr("Ctrl+Shift+V")}, {}, [&window] {
                           pasteClipboard(window, std::nullopt);
                       }});
    actions.add(
        menu,
        {"duplicate", tr("Dup&licate"), {tr("Ctrl+D")}, "duplicate", duplicate, hasSelection});
    actions.add(menu, {"delete",
                       tr("&Delete"),
                       {Qt::Key_Delete, Qt::Key_Backspace},
                       "delete",
                       [&document, &tools] {
                           document.perform(tr("Delete"),
                                            [&] { deleteSelection(tools.context()); });
                       },
                       hasSelection});
    fillStamps(window, menu);
    menu.addSeparator();

    const auto selecting = [&document, &tools](const std::function<Selection()>& choose) {
        return [&document, &tools, choose] {
            tools.setTool("select");
            document.setSelection(choose());
        };
    };
    actions.add(
        menu,
        {"selectAll", tr("Select &All"), {QKeySequence::SelectAll}, {}, selecting([&document] {
             return Selection::everythingIn(document.level());
         })});
    actions.add(
        menu,
        {"selectSameKind", tr("Select Same &Kind"), {Qt::Key_K}, {}, selecting([&document, &tools] {
             return objectsOfSameKind(document, tools.context().kind().name);
         })});
    actions.add(menu, {.id = "selectEveryNth",
                       .text = tr("Select &Every Nth"),
                       .run = selecting([&tools] { return everyNthObject(tools.context()); }),
                       .enabled = hasSelection});
    actions.add(menu, {"selectNone",
                       tr("Select &None"),
                       {tr("Ctrl+Shift+A")},
                       {},
                       selecting([] { return Selection(); }),
                       hasSelection});
    menu.addSeparator();

    const auto addPatterning = [&](const QString& id, const QString& text, const QString& keys,
                                   void (*edit)(const ToolContext&)) {
        const auto run = [=, &document, &tools] {
            document.perform(withoutAccessKey(text), [&] { edit(tools.context()); });
        };
        actions.add(menu, {id, text, {keys}, {}, run, hasSelection});
    };
    addPatterning("paintSelection", tr("Paint Selecti&on"), "Shift+B", paintSelection);
    addPatterning("removeEveryNth", tr("Re&move Every Nth"), {}, removeEveryNth);
}

} // namespace ringbrick
