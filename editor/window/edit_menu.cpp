#include "editor/window/menus.h"

#include "editor/document/level_edits.h"
#include "editor/window/main_window.h"

#include <QMenu>

namespace ringbrick {

void Menus::fillEdit(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    Document& document = window.document();
    const QUndoStack& history = document.history();
    QAction* undo = actions.add(menu, {"undo",
                                       tr("&Undo"),
                                       {QKeySequence::Undo},
                                       "undo",
                                       [&document] { document.undo(); },
                                       [&history] { return history.canUndo(); }});
    QAction* redo = actions.add(menu, {"redo",
                                       tr("&Redo"),
                                       {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")},
                                       "redo",
                                       [&document] { document.redo(); },
                                       [&history] { return history.canRedo(); }});
    QObject::connect(&document, &Document::historyChanged, &menu, [undo, redo, &history] {
        Actions::setText(*undo, tr("&Undo %1").arg(history.undoText()).trimmed());
        Actions::setText(*redo, tr("&Redo %1").arg(history.redoText()).trimmed());
    });
    menu.addSeparator();

    const auto hasSelection = [&document] { return !document.selection().isEmpty(); };
    const auto select = [&document](const Selection& selection) {
        document.setSelection(selection);
    };
    actions.add(menu, {"delete",
                       tr("&Delete"),
                       {Qt::Key_Delete, Qt::Key_Backspace},
                       "delete",
                       [&document] {
                           document.perform(tr("Delete"),
                                            [&] { removeObjects(document, document.selection()); });
                       },
                       hasSelection});
    menu.addSeparator();
    actions.add(menu, {"selectAll", tr("Select &All"), {QKeySequence::SelectAll}, {}, [=, &window] {
                           window.tools().setTool("select");
                           select(Selection::everythingIn(window.document().level()));
                       }});
    actions.add(menu, {"selectNone",
                       tr("Select &None"),
                       {tr("Ctrl+Shift+A")},
                       {},
                       [=, &document] {
                           document.interrupt();
                           select({});
                       },
                       hasSelection});
}

void Menus::fillTools(MainWindow& window, QMenu& menu)
{
    ToolBox& tools = window.tools();
    for (const Tool& tool : tools.tools()) {
        window.actions().add(menu, {.id = QString("tool.") + tool.id,
                                    .text = tool.label,
                                    .keys = {tool.shortcut},
                                    .icon = tool.id,
                                    .run = [&tools, &tool] { tools.setTool(tool.id); },
                                    .checked = [&tools, &tool] { return &tools.tool() == &tool; }});
    }
}

} // namespace ringbrick
