#include "app/command.h"

#include "engine/formats/file_names.h"
#include "engine/formats/replay_files.h"
#include "engine/player/game_view.h"
#include "engine/player/player_widget.h"
#include "engine/player/test_bar.h"
#include "engine/ui/captions.h"
#include "engine/ui/screen_fit.h"

#include <QApplication>

namespace ringbrick {
namespace {

int runWatch(const QCommandLineParser& line)
{
    const QString path = line.positionalArguments().at(0);
    Warnings warnings;
    const Replay replay = loadReplay(path, warnings);
    printWarnings(path, warnings);
    requireOpenGl();

    PlayerWidget player;
    const auto start = [&] {
        const QString hint = PlayerWidget::tr("Space or a click shows it again");
        player.start(PlaySession(replay), {{}, PlayerWidget::tr("Level cleared"), hint, hint});
    };
    QObject::connect(&player.addTestBar(), &TestBar::restartRequested, &player, start);
    QObject::connect(&player.view(), &GameView::continueRequested, &player, start);
    player.addAction({}, QKeySequence("Ctrl+Q"), &player, &QWidget::close);
    player.setWindowTitle(plainWindowTitle(shownName(path)));
    resizeWithinScreen(player, {1024, 768});
    start();
    player.show();
    player.setFocus();
    return QApplication::exec();
}

} // namespace

Command watchCommand()
{
    return {.name = "watch",
            .arguments = "FILE",
            .summary = "Show a recorded game.",
            .fewestArguments = 1,
            .mostArguments = 1,
            .needs = Needs::Display,
            .run = runWatch};
}

} // namespace ringbrick
