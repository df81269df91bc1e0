#include "app/command.h"

#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/player/gl_support.h"
#include "engine/text/text.h"

#include <QDeadlineTimer>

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

std::uint64_t wholeOption(const QCommandLineParser& line, const QString& name, std::uint64_t usual,
                          std::uint64_t least, std::uint64_t most)
{
    if (!line.isSet(name))
        return usual;
    bool isNumber = false;
    const std::uint64_t value = line.value(name).toULongLong(&isNumber);
    if (!isNumber || value < least || value > most)
        throw UsageError(QString("--%1 takes a whole number from %2 to %3, not \"%4\"")
                             .arg(name)
                             .arg(least)
                             .arg(most)
                             .arg(line.value(name)));
    return value;
}

QList<QCommandLineOption> importOptions()
{
    return {{"layer", "Of a Tiled map: take bricks from this layer; may be repeated.", "NAME"},
            {"mosaic", "Of a picture: make blocks (the default) or rings.", "SHAPE"},
            {"size", "Of a picture: bricks along its longer side, or rings.", "N"},
            {"colors", "Of a picture: the most kinds of brick (8).", "N"}};
}

Conversion conversionWithProgress(const QString& path)
{
    constexpr int quietMilliseconds = 2'000;
    Conversion conversion;
    conversion.onProgress = [path, due = QDeadlineTimer(quietMilliseconds)](double share) mutable {
        if (due.hasExpired()) {
            printMessage(shownPath(path) + ": " + std::to_string(qRound(100 * share)) + "% done");
            due.setRemainingTime(quietMilliseconds);
        }
        return true;
    };
    return conversion;
}

LoadedPack openPack(const QString& path, const QCommandLineParser& line)
{
    ImportOptions options;
    if (line.isSet("layer"))
        options.layers = line.values("layer");
    const QString shape = line.value("mosaic").trimmed().toLower();
    if (line.isSet("mosaic") && shape != "blocks" && shape != "rings")
        throw UsageError(QString("--mosaic takes blocks or rings, not \"%1\"").arg(shape));
    options.mosaic = {
        shape == "rings", static_cast<int>(wholeOption(line, "size", 0, 1, Mosaic::largestSize)),
        static_cast<int>(wholeOption(line, "colors", Mosaic().colors, 1, Mosaic::mostColors))};
    LoadedPack loaded = loadPack(path, options, conversionWithProgress(path));
    if (options.layers && loaded.layers.empty())
        loaded.warnings.emplace_back("--layer is ignored, as this is no Tiled map");
    if (!loaded.format->isPicture &&
        (line.isSet("mosaic") || line.isSet("size") || line.isSet("colors")))
        loaded.warnings.emplace_back(
            "--mosaic, --size and --colors are ignored, as this is no picture");
    printWarnings(path, loaded.warnings);
    return loaded;
}

int forEachPack(const QCommandLineParser& line,
                const std::function<int(const QString&, const Pack&)>& handle)
{
    int exitCode = Done;
    for (const QString& path : line.positionalArguments()) {
        try {
            exitCode = std::max(exitCode, handle(path, openPack(path, line).pack));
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
