#pragma once

#include "engine/json/file_error.h"
#include "engine/level/pack.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace ringbrick {

enum ExitCode { Done = 0, CheckFailed = 1, Refused = 2 };

/// The command line asks for something that cannot be done.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

/// How much of Qt a command needs started.
enum class Needs { Nothing, Fonts, Display };

/// One subcommand. It may throw UsageError or FileError, which end the program with `Refused`.
struct Command {
    QString name;
    QString arguments; ///< As the usage line shows them.
    QString summary;
    int fewestArguments = 0;
    int mostArguments = 0;
    Needs needs = Needs::Nothing;
    QList<QCommandLineOption> options;
    int (*run)(const QCommandLineParser& line) = nullptr;
};

Command editCommand();
Command playCommand();
Command watchCommand();
Command infoCommand();
Command exportCommand();
Command replayCommand();
Command traceCommand();

/// A line on standard output.
void printResult(std::string_view line);
/// A line on standard error, under the program's name.
void printMessage(std::string_view line);

void printWarnings(const QString& path, const Warnings& warnings);

/// Loads a pack and prints its warnings.
Pack openPack(const QString& path);

/// Throws when a game cannot be drawn here.
void requireOpenGl();

/// The index of the level that `--level` names, or of the first.
int chosenLevel(const QCommandLineParser& line, const Pack& pack);

} // namespace ringbrick
