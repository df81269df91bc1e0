#pragma once

#include "engine/formats/pack_files.h"

#include <QCommandLineParser>

#include <functional>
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
    bool readsLevels = false; ///< It also takes importOptions().
    QList<QCommandLineOption> options;
    int (*run)(const QCommandLineParser& line) = nullptr;
};

Command editCommand();
Command playCommand();
Command watchCommand();
Command infoCommand();
Command checkCommand();
Command simulateCommand();
Command tuneCommand();
Command exportCommand();
Command replayCommand();
Command traceCommand();

/// A line on standard output.
void printResult(std::string_view line);
/// A line on standard error, under the program's name.
void printMessage(std::string_view line);

void printWarnings(const QString& path, const Warnings& warnings);

/// For every command that reads levels.
QList<QCommandLineOption> importOptions();
ImportOptions importOptionsOf(const QCommandLineParser& line);
/// Loads a pack as those options say, and prints what it assumed and its warnings.
LoadedPack openPack(const QString& path, const QCommandLineParser& line);
/// Tells how far it is, once it has taken a while.
Conversion conversionWithProgress(const QString& path);

/// Throws unless the option is absent or a whole number within the bounds.
std::uint64_t wholeOption(const QCommandLineParser& line, const QString& name, std::uint64_t usual,
                          std::uint64_t least, std::uint64_t most);

/// Calls `handle` with each file that the line names, going on past those that cannot be read.
/// Returns the highest exit code.
int forEachPack(const QCommandLineParser& line,
                const std::function<int(const QString&, const Pack&)>& handle);

/// As `3 "Name"`, or the number alone.
std::string levelLabel(const Pack& pack, int level);
std::string counted(std::ptrdiff_t count, const std::string& noun);

/// Throws when a game cannot be drawn here.
void requireOpenGl();

/// The index of the level that `--level` names, or of the first.
int chosenLevel(const QCommandLineParser& line, const Pack& pack);

} // namespace ringbrick
