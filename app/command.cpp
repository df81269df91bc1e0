#include "app/command.h"

#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/json/text.h"
#include "engine/render/gl_support.h"

#include <iostream>

namespace ringbrick {

void printResult(std::string_view line)
{
    if (!(std::cout << line << '\n'))
        throw FileError("standard output", "cannot be written");
}

void printMessage(std::string_view line)
{
    std::cerr << "ringbrick: " << line << '\n';
}

void printWarnings(const QString& path, const Warnings& warnings)
{
    for (const std::string& warning : warnings)
        printMessage("warning: " + shownPath(path) + ": " + warning);
}

Pack openPack(const QString& path)
{
    LoadedPack loaded = loadPack(path);
    printWarnings(path, loaded.warnings);
    return std::move(loaded.pack);
}

int forEachPack(const QCommandLineParser& line,
                const std::function<int(const QString&, const Pack&)>& handle)
{
    int exitCode = Done;
    for (const QString& path : line.positionalArguments()) {
        try {
            exitCode = std::max(exitCode, handle(path, openPack(path)));
        } catch (const FileError& error) {
            printMessage(error.what());
            exitCode = Refused;
        }
    }
    return exitCode;
}

std::string levelLabel(const Pack& pack, int level)
{
    const std::string& name = pack.levels[level].name;
    return std::to_string(level + 1) + (name.empty() ? "" : ' ' + inQuotes(name));
}

std::string counted(std::ptrdiff_t count, const std::string& noun)
{
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

void requireOpenGl()
{
    if (const QString problem = openGlProblem(); !problem.isEmpty())
        throw std::runtime_error("cannot play. " + problem.toStdString());
}

int chosenLevel(const QCommandLineParser& line, const Pack& pack)
{
    if (!line.isSet("level"))
        return 0;
    const int number = line.value("level").toInt();
    if (number < 1 || number > std::ssize(pack.levels)) {
        throw UsageError(QString("--level takes a number from 1 to %1 for this pack, not \"%2\"")
                             .arg(pack.levels.size())
                             .arg(line.value("level")));
    }
    return number - 1;
}

} // namespace ringbrick
