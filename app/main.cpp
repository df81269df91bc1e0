#include "app/application.h"
#include "engine/formats/file_names.h"
#include "engine/player/speaker.h"
#include "engine/text/file_error.h"

#include <iostream>

namespace ringbrick {
namespace {

/// The first is taken when no subcommand is named.
std::vector<Command> commands()
{
    return {editCommand(),  playCommand(),     watchCommand(), infoCommand(),   exportCommand(),
            checkCommand(), simulateCommand(), tuneCommand(),  replayCommand(), traceCommand()};
}

QString listOf(const QList<QCommandLineOption>& options)
{
    QString text;
    for (const QCommandLineOption& option : options) {
        const QString flag = "--" + option.names().at(0) + u' ' + option.valueName();
        text += "\n    " + flag.leftJustified(20) + option.description();
    }
    return text;
}

QString usageOf(const Command& command)
{
    return QStringList{"ringbrick", command.name, command.arguments}.join(u' ').simplified() +
           "\n    " + command.summary + listOf(command.options);
}

QString generalHelp()
{
    QString text = "Ringbrick: a level editor and player for brick-breaker games.\n\n";
    for (const Command& command : commands())
        text += usageOf(command) + "\n\n";
    text +=
        "The subcommands that read levels take any format, and also:" + listOf(importOptions()) +
        "\n\n";
    return text + "ringbrick --help | --version\n\nExit status: 0 done, 1 a check failed or a "
                  "target is out of reach, 2 bad "
                  "usage, unreadable input or a failed write.";
}

/// A mistyped subcommand should not open the editor on a file of that name.
void refuseUnknownCommand(const QStringList& words)
{
    const QString word = words.value(0);
    if (word.isEmpty() || pathExists(word) || word.contains(u'.') || word.contains(u'/'))
        return;
    throw UsageError(QString("\"%1\" is neither a command nor a file").arg(word));
}

int run(QStringList arguments, char* programName)
{
    const std::vector<Command> all = commands();
    const auto named =
        std::ranges::find(all.begin() + 1, all.end(), arguments.value(1), &Command::name);
    const bool isEditor = named == all.end();
    const Command& command = isEditor ? all.front() : *named;
    if (!isEditor)
        arguments.removeAt(1);

    QCommandLineParser line;
    line.addOptions({{{"h", "help"}, "Show the usage."}, {{"v", "version"}, "Show the version."}});
    const QList<QCommandLineOption> forImport =
        command.readsLevels ? importOptions() : QList<QCommandLineOption>();
    line.addOptions(command.options + forImport);
    const bool understood = line.parse(arguments);
    if (line.isSet("help") || line.isSet("version")) {
        const QString help =
            isEditor ? generalHelp() : QString(usageOf(command) + listOf(forImport));
        printResult(line.isSet("help") ? help.toStdString() : "ringbrick " RINGBRICK_VERSION);
        return Done;
    }
    if (isEditor)
        refuseUnknownCommand(line.positionalArguments());
    if (!understood)
        throw UsageError(line.errorText());
    const qsizetype given = line.positionalArguments().size();
    if (given < command.fewestArguments || given > command.mostArguments)
        throw UsageError(
            QString("too %1 arguments for\n%2")
                .arg(given < command.fewestArguments ? "few" : "many", usageOf(command)));

    const auto application = startApplication(command.needs, programName);
    const int exitCode = command.run(line);
    if (!std::cout.flush())
        throw FileError("standard output", "cannot be written");
    return exitCode;
}

} // namespace
} // namespace ringbrick

int main(int argc, char** argv)
{
    using namespace ringbrick;
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments.append(pathFromBytes(argument));
    try {
        const int status = run(arguments, argv[0]);
        Speaker::exitIfStuck(status);
        return status;
    } catch (const UsageError& error) {
        printMessage(std::string(error.what()) + "\nSee ringbrick --help.");
    } catch (const std::exception& error) {
        printMessage(error.what());
    }
    return Refused;
}
