#include "app/command.h"

#include "engine/formats/pack_files.h"

#include "editor/manual/manual_window.h"
#include "engine/arcade/arcade_window.h"
#include "engine/arcade/built_in_packs.h"
#include "engine/player/options_menu.h"
#include "engine/player/player_widget.h"

#include <QApplication>

namespace ringbrick {
namespace {

const BuiltInPack& chosenBuiltIn(const QCommandLineParser& line)
{
    if (!line.isSet("pack"))
        return builtInPacks.front();
    if (!line.positionalArguments().isEmpty())
        throw UsageError("--pack names a built-in pack, so it cannot go with a FILE");
    for (const BuiltInPack& pack : builtInPacks) {
        if (line.value("pack") == QLatin1String(pack.id))
            return pack;
    }
    throw UsageError(QString("--pack takes starter or wonder, not \"%1\"").arg(line.value("pack")));
}

int runPlay(const QCommandLineParser& line)
{
    const QStringList files = line.positionalArguments();
    const BuiltInPack& builtIn = chosenBuiltIn(line);
    Pack pack = files.isEmpty() ? builtInPack(builtIn.id) : openPack(files.at(0), line).pack;
    const int level = chosenLevel(line, pack);
    requireOpenGl();
    const bool hasChoice = pack.levels.size() > 1 && !line.isSet("level");
    ArcadeWindow window(std::move(pack), files.value(0), builtIn);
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
    return {.name = "play",
            .arguments = "[FILE]",
            .summary = "Play a pack; a built-in one without FILE.",
            .mostArguments = 1,
            .needs = Needs::Display,
            .readsLevels = true,
            .options = {{"level", "Start at this level, counted from 1, without the chooser.", "N"},
                        {"pack", "The built-in pack: starter, which is the default, or wonder.",
                         "NAME"}},
            .run = runPlay};
}

} // namespace ringbrick
