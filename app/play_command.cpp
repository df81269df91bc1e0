#include "app/command.h"

#include "engine/formats/pack_files.h"

#include "editor/manual/manual_window.h"
#include "engine/arcade/arcade_window.h"
#include "engine/player/options_menu.h"
#include "engine/player/player_widget.h"

#include <QApplication>

namespace ringbrick {
namespace {

int runPlay(const QCommandLineParser& line)
{
    const QStringList files = line.positionalArguments();
    Pack pack = files.isEmpty() ? starterPack() : openPack(files.at(0), line).pack;
    const int level = chosenLevel(line, pack);
    requireOpenGl();
    const bool hasChoice = pack.levels.size() > 1 && !line.isSet("level");
    ArcadeWindow window(std::move(pack), files.value(0));
    QMenu& options = window.player().options();
    QAction* help = window.addAction(ManualWindow::tr("Ma&nual"), Qt::Key_F1, &window,
                                     [&window] { ManualWindow::showFor(window, "playing.md"); });
    options.insertAction(options.actions().constLast(), help);
    if (!hasChoice)
        window.play(level);
    window.show();
    return QApplication::exec();
}

} // namespace

Command playCommand()
{
    return {
        .name = "play",
        .arguments = "[FILE]",
        .summary = "Play a pack; the built-in one without FILE.",
        .mostArguments = 1,
        .needs = Needs::Display,
        .readsLevels = true,
        .options = {{"level", "Start at this level, counted from 1, without the chooser.", "N"}},
        .run = runPlay};
}

} // namespace ringbrick
