#include "editor/window/menus.h"

#include "editor/canvas/canvas.h"
#include "editor/document/clipboard.h"
#include "editor/document/pack_edits.h"
#include "editor/document/templates.h"
#include "editor/panels/levels_panel.h"
#include "editor/window/main_window.h"
#include "editor/window/template_gallery.h"
#include "engine/text/file_error.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ringbrick {
namespace {

void addTemplates(MainWindow& window, QMenu& menu)
{
    const auto add = [&document = window.document()](const LevelTemplate& chosen) {
        document.perform(Menus::tr("New Level"), [&] { addFromTemplate(document, chosen); });
    };
    window.actions().add(
        menu,
        {.id = "templateGallery", .text = Menus::tr("Template &Gallery…"), .run = [&window, add] {
             if (const LevelTemplate* chosen = askForTemplate(window))
                 add(*chosen);
         }});
    std::string_view pack;
    for (int index = 0; const LevelTemplate& each : allTemplates()) {
        if (std::exchange(pack, each.pack) != each.pack)
            menu.addSeparator();
        window.actions().add(menu, {.id = QString("template.%1").arg(index++),
                                    .text = each.title(),
                                    .run = [add, each] { add(each); }});
    }
}

void duplicateLevels(MainWindow& window)
{
    window.document().interrupt();
    const Pack& pack = window.document().pack();
    const std::vector<int> rows = window.levels().selected();
    Pack copies = pack.withoutLevels();
    for (const int row : rows)
        copies.levels.push_back(pack.levels[row]);
    window.levels().insert(rows.size() == 1 ? Menus::tr("Duplicate Level")
                                            : Menus::tr("Duplicate Levels"),
                           std::move(copies), rows.back() + 1);
}

bool canDeleteLevels(MainWindow& window)
{
    return window.levels().selected().size() < window.document().pack().levels.size();
}

void deleteLevels(MainWindow& window)
{
    if (!canDeleteLevels(window)) {
        window.notify(Menus::tr("A pack keeps at least one level."));
        return;
    }
    Document& document = window.document();
    document.interrupt();
    const std::vector<int> rows = window.levels().selected();
    document.perform(rows.size() == 1 ? Menus::tr("Delete Level") : Menus::tr("Delete Levels"),
                     [&] { removeLevels(document, rows); });
}

void copyLevels(MainWindow& window)
{
    const std::vector<int> rows = window.levels().selected();
    QGuiApplication::clipboard()->setMimeData(levelsAsData(window.document(), rows).release());
    window.notify(Menus::tr("Levels copied: %L1").arg(rows.size()));
}

bool clipboardHasLevels()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(levelsMimeType);
}

void pasteLevels(MainWindow& window)
{
    try {
        window.levels().insert(Menus::tr("Paste Levels"),
                               levelsFromData(*QGuiApplication::clipboard()->mimeData()),
                               window.levels().selected().back() + 1);
    } catch (const FileError& error) {
        window.notify(LevelsPanel::tr("Those levels could not be read (%1)").arg(error.what()));
    }
}

/// Lets the Edit menu's commands work on the list of levels.
void divertEditing(MainWindow& window)
{
    Actions& actions = window.actions();
    LevelsPanel& levels = window.levels();
    levels.setWorkArea(window.canvas());
    QObject::connect(&levels, &LevelsPanel::selectionChanged, &actions, &Actions::refresh);
    QObject::connect(&levels, &LevelsPanel::noticed, &window, &MainWindow::notify);
    const auto inHand = [&levels] { return levels.isInHand(); };
    actions.divert("cut", inHand, [&window] {
        copyLevels(window);
        deleteLevels(window);
    });
    actions.divert("copy", inHand, [&window] { copyLevels(window); });
    actions.divert("duplicate", inHand, [&window] { duplicateLevels(window); });
    actions.divert("delete", inHand, [&window] { deleteLevels(window); });
    actions.divert("paste", clipboardHasLevels, [&window] { pasteLevels(window); });
    actions.divert("pasteInPlace", clipboardHasLevels, [&window] { pasteLevels(window); });
}

} // namespace

void Menus::fillLevel(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    Document& document = window.document();
    const auto add = [&document](ArenaShape shape) {
        return [&document, shape] {
            document.perform(tr("New Level"),
                             [&] { addLevel(document, newLevel(shape, document)); });
        };
    };
    const auto exists = [&document](int offset) {
        return [&document, offset] {
            const int index = document.levelIndex() + offset;
            return index >= 0 && index < std::ssize(document.pack().levels);
        };
    };
    const auto goTo = [&document](int offset) {
        return [&document, offset] {
            document.interrupt();
            document.setLevelIndex(document.levelIndex() + offset);
        };
    };
    LevelsPanel& levels = window.levels();
    const auto canMove = [&document, &levels](int offset) {
        return [&document, &levels, offset] {
            const std::vector<int> rows = levels.selected();
            return rows.front() + offset >= 0 &&
                   rows.back() + offset < std::ssize(document.pack().levels);
        };
    };
    const auto move = [&levels](int offset) {
        return [&levels, offset] {
            std::vector<int> targets = levels.selected();
            for (int& target : targets)
                target += offset;
            levels.moveSelected(targets);
        };
    };

    actions.add(menu, {"newRectLevel",
                       tr("New &Rect Level"),
                       {tr("Ctrl+L")},
                       "rect-level",
                       add(ArenaShape::Rect)});
    actions.add(menu, {"newRoundLevel",
                       tr("New R&ound Level"),
                       {tr("Ctrl+Shift+L")},
                       "round-level",
                       add(ArenaShape::Circle)});
    addTemplates(window, *menu.addMenu(tr("New from Te&mplate")));
    actions.add(menu, {"renameLevel", tr("Ren&ame Level"), {Qt::Key_F2}, {}, [&window] {
                           window.levels().parentWidget()->show();
                           window.levels().startRenaming();
                       }});
    actions.add(menu, {"duplicateLevel", tr("D&uplicate Level"), {}, "duplicate", [&window] {
                           duplicateLevels(window);
                       }});
    actions.add(menu, {"deleteLevel",
                       tr("&Delete Level"),
                       {},
                       "delete",
                       [&window] { deleteLevels(window); },
                       [&window] { return canDeleteLevels(window); }});
    menu.addSeparator();
    actions.add(
        menu, {"previousLevel", tr("&Previous Level"), {Qt::Key_PageUp}, {}, goTo(-1), exists(-1)});
    actions.add(menu, {"nextLevel", tr("&Next Level"), {Qt::Key_PageDown}, {}, goTo(1), exists(1)});
    actions.add(menu, {"moveLevelUp",
                       tr("Move Level &Earlier"),
                       {tr("Ctrl+Shift+PgUp")},
                       {},
                       move(-1),
                       canMove(-1)});
    actions.add(menu, {"moveLevelDown",
                       tr("Move Level &Later"),
                       {tr("Ctrl+Shift+PgDown")},
                       {},
                       move(1),
                       canMove(1)});
    menu.addSeparator();
    fillKinds(window, menu);
    menu.addSeparator();
    fillItems(window, menu);
    divertEditing(window);
}

} // namespace ringbrick
