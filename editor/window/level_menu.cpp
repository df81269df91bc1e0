#include "editor/window/menus.h"

#include "editor/document/pack_edits.h"
#include "editor/panels/levels_panel.h"
#include "editor/window/main_window.h"

#include <QMenu>

namespace ringbrick {
namespace {

/// The names in the file of templates.
constexpr std::array templateNames = {QT_TRANSLATE_NOOP("Template", "Rect wall"),
                                      QT_TRANSLATE_NOOP("Template", "Round rings"),
                                      QT_TRANSLATE_NOOP("Template", "Mixed wall and ring"),
                                      QT_TRANSLATE_NOOP("Template", "Waves and shuttles"),
                                      QT_TRANSLATE_NOOP("Template", "Train and windmills"),
                                      QT_TRANSLATE_NOOP("Template", "Boss with a shield")};

void addTemplates(MainWindow& window, QMenu& templates)
{
    Document& document = window.document();
    Pack source = levelTemplates();
    for (Level& level : source.levels) {
        if (const auto name = std::ranges::find(templateNames, level.name);
            name != templateNames.end())
            level.name = QCoreApplication::translate("Template", *name).toStdString();
    }
    for (int index = 0; index < std::ssize(source.levels); ++index) {
        const auto addTemplate = [&document, source, index] {
            document.perform(Menus::tr("New Level"), [&] {
                Level level = adoptLevel(document, source, index);
                level.name = unusedName(level.name, document.pack().levels);
                addLevel(document, std::move(level));
            });
        };
        window.actions().add(templates, {.id = QString("template.%1").arg(index),
                                         .text = QString::fromStdString(source.levels[index].name),
                                         .run = addTemplate});
    }
}

} // namespace

void Menus::fillLevel(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    Document& document = window.document();
    const auto add = [&document](ArenaShape shape) {
        return [&document, shape] {
            document.perform(tr("New Level"),
                             [&] { addLevel(document, newLevel(shape, document.pack())); });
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
    const auto move = [&document](int offset) {
        return [&document, offset] {
            document.perform(tr("Move Level"),
                             [&] { moveCurrentLevel(document, document.levelIndex() + offset); });
        };
    };
    const auto duplicate = [&document] {
        document.perform(tr("Duplicate Level"), [&] {
            Level copy = document.level();
            copy.name = unusedName(copy.name, document.pack().levels);
            addLevel(document, std::move(copy));
        });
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
    actions.add(menu, {"duplicateLevel", tr("D&uplicate Level"), {}, "duplicate", duplicate});
    actions.add(menu, {"deleteLevel",
                       tr("&Delete Level"),
                       {},
                       "delete",
                       [&document] {
                           document.perform(tr("Delete Level"),
                                            [&] { removeCurrentLevel(document); });
                       },
                       [&document] { return document.pack().levels.size() > 1; }});
    menu.addSeparator();
    actions.add(
        menu, {"previousLevel", tr("&Previous Level"), {Qt::Key_PageUp}, {}, goTo(-1), exists(-1)});
    actions.add(menu, {"nextLevel", tr("&Next Level"), {Qt::Key_PageDown}, {}, goTo(1), exists(1)});
    actions.add(menu, {"moveLevelUp",
                       tr("Move Level &Earlier"),
                       {tr("Ctrl+Shift+PgUp")},
                       {},
                       move(-1),
                       exists(-1)});
    actions.add(menu, {"moveLevelDown",
                       tr("Move Level &Later"),
                       {tr("Ctrl+Shift+PgDown")},
                       {},
                       move(1),
                       exists(1)});
    menu.addSeparator();
    fillKinds(window, menu);
}

} // namespace ringbrick
