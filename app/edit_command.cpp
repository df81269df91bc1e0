#include "app/command.h"

#include "editor/window/main_window.h"

#include <QApplication>

namespace ringbrick {
namespace {

int runEdit(const QCommandLineParser& line)
{
    MainWindow window;
    window.show();
    if (!line.positionalArguments().isEmpty())
        window.file().open(line.positionalArguments().at(0));
    window.offerRecovery();
    return QApplication::exec();
}

} // namespace

Command editCommand()
{
    return {.arguments = "[FILE]",
            .summary = "Open the editor.",
            .mostArguments = 1,
            .needs = Needs::Display,
            .run = runEdit};
}

} // namespace ringbrick
