#include "app/command.h"

#include "editor/window/main_window.h"
#include "editor/window/start.h"

#include <QApplication>

namespace ringbrick {
namespace {

int runEdit(const QCommandLineParser& line)
{
    MainWindow window;
    window.show();
    startEditing(window, line.positionalArguments().value(0));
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
