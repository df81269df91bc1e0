#include "editor/window/menus.h"

#include "editor/panels/levels_panel.h"
#include "editor/window/main_window.h"
#include "engine/formats/file_names.h"
#include "engine/formats/pack_files.h"

#include <QMenu>

namespace ringbrick {
namespace {

void fillRecent(PackFile& file, QMenu& menu)
{
    menu.clear();
    const QStringList paths = PackFile::recentFiles();
    for (const QString& path : paths) {
        const QString shown = menu.fontMetrics().elidedText(
            QString::fromStdString(shownPath(path)).simplified(), Qt::ElideLeft, 480);
        menu.addAction(QString(shown).replace(u'&', "&&"), &file,
                       [&file, path] { file.open(path); });
    }
    menu.addSeparator();
    menu.addAction(Menus::tr("&Clear List"), &PackFile::clearRecentFiles)
        ->setEnabled(!paths.isEmpty());
}

} // namespace

void Menus::fillFile(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    PackFile& file = window.file();
    Exporter& exporter = window.exporter();
    actions.add(menu,
                {"new", tr("&New"), {QKeySequence::New}, "new", [&file] { file.startNew(); }});
    actions.add(menu,
                {"open", tr("&Open…"), {QKeySequence::Open}, "open", [&file] { file.open(); }});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    QObject::connect(recent, &QMenu::aboutToShow, &file,
                     [&file, recent] { fillRecent(file, *recent); });
    actions.add(menu, {.id = "openSample", .text = tr("Open Sample &Pack"), .run = [&file] {
                           file.openBuiltIn(samplePack());
                       }});
    actions.add(menu, {.id = "openStarter", .text = tr("Open S&tarter Pack"), .run = [&file] {
                           file.openBuiltIn(starterPack());
                       }});
    actions.add(menu, {.id = "openWonder", .text = tr("Open Won&der Pack"), .run = [&file] {
                           file.openBuiltIn(builtInPack("wonder"));
                       }});
    menu.addSeparator();
    actions.add(menu, {.id = "save",
                       .text = tr("&Save"),
                       .keys = {QKeySequence::Save},
                       .icon = "save",
                       .run = [&file] { file.save(); },
                       .duringPlay = true});
    actions.add(menu, {.id = "saveAs",
                       .text = tr("Save &As…"),
                       .keys = {tr("Ctrl+Shift+S")},
                       .run = [&file] { file.saveAs(); },
                       .duringPlay = true});
    menu.addSeparator();
    const auto addLevels = [&window](Pack pack) {
        window.levels().insert(tr("Import Levels"), std::move(pack),
                               window.document().levelIndex() + 1);
    };
    actions.add(menu, {.id = "importLevels",
                       .text = tr("&Import into Pack…"),
                       .run = [&file, addLevels] { file.importLevels(addLevels); }});
    fillPictures(window, menu);
    menu.addSeparator();
    actions.add(menu, {"exportAgain", tr("Export A&gain"), {tr("Ctrl+E")}, {}, [&exporter] {
                           exporter.repeat();
                       }});
    actions.add(menu, {"export", tr("&Export Level…"), {tr("Ctrl+Shift+E")}, "export", [&exporter] {
                           exporter.exportLevel();
                       }});
    actions.add(menu,
                {.id = "exportAll",
                 .text = tr("Export All &Levels…"),
                 .run = [&exporter] { exporter.exportAllLevels(); },
                 .enabled = [&window] { return window.document().pack().levels.size() > 1; }});
    actions.add(menu, {.id = "exportIntoGame",
                       .text = tr("Export into Ga&me's File…"),
                       .run = [&exporter] { exporter.exportIntoGame(); }});
    actions.add(menu, {.id = "exportWebPage",
                       .text = tr("Export as &Web Page…"),
                       .run = [&exporter] { exporter.exportWebPage(); }});
    actions.add(menu, {.id = "exportLibrary",
                       .text = tr("Export as &JavaScript Library…"),
                       .run = [&exporter] { exporter.exportLibrary(); }});
    menu.addSeparator();
    actions.add(menu, {.id = "quit",
                       .text = tr("&Quit"),
                       .keys = {tr("Ctrl+Q")},
                       .run = [&window] { window.close(); },
                       .duringPlay = true});
}

} // namespace ringbrick
