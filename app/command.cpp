#include "app/command.h"

#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/player/gl_support.h"
#include "engine/text/text.h"

#include <QDeadlineTimer>

#include <iostream>

namespace ringbrick {
namespace {

/// Parted by commas, unless it is a comma. The option may be repeated.
QStringList listOption(const QCommandLineParser& line, const QString& name)
{
    QStringList all;
    for (const QString& value : line.values(name))
        all += value == u',' ? QStringList{value} : value.split(u',');
    for (QString& each : all)
        each = each.trimmed();
    return all;
}

} // namespace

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
    return {{"layer", "Take bricks from this Tiled layer, or array; may be repeated.", "NAME"},
            {"mosaic", "Of a picture: make blocks (the default) or rings.", "SHAPE"},
            {"size", "Of a picture: bricks along its longer side, or rings.", "N"},
            {"colors", "Of a picture: the most kinds of brick.", "N"},
            {"empty", "Values of cells, or #rrggbb colours, that are no brick.", "A,B"},
            {"solid", "Values or colours that are indestructible bricks.", "A,B"},
            {"brick", "Values or colours that are bricks, though they look empty.", "A,B"},
            {"rows", "Of a grid: start a new level every N rows.", "N"},
            {"columns", "Of cells in one run: start a new row every N.", "N"},
            {"cells", "Of a grid without separators: letters, pairs or words.", "CUT"},
            {"fields", "Of a list of bricks without a heading: such as x,y,kind.", "A,B"}};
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

ImportOptions importOptionsOf(const QCommandLineParser& line)
{
    ImportOptions options;
    if (line.isSet("layer"))
        options.layers = line.values("layer");
    const QString shape = line.value("mosaic").trimmed().toLower();
    if (line.isSet("mosaic") && shape != "blocks" && shape != "rings")
        throw UsageError(QString("--mosaic takes blocks or rings, not \"%1\"").arg(shape));
    options.mosaic = {shape == "rings",
                      static_cast<int>(wholeOption(line, "size", 0, 1, Mosaic::largestSize)),
                      static_cast<int>(wholeOption(line, "colors", 0, 1, Mosaic::mostColors)),
                      line.isSet("mosaic")};
    options.symbols = {listOption(line, "empty"), listOption(line, "solid"),
                       listOption(line, "brick")};
    const auto cut =
        QStringList{"letters", "pairs", "words"}.indexOf(line.value("cells").toLower());
    if (line.isSet("cells") && cut < 0)
        throw UsageError(
            QString("--cells takes letters, pairs or words, not \"%1\"").arg(line.value("cells")));
    const auto cellCount = [&](const char* name) {
        return static_cast<int>(wholeOption(line, name, 0, 1, TableOptions::mostCellsAcross));
    };
    options.table = {cellCount("rows"), cellCount("columns"), static_cast<CellCut>(cut + 1),
                     listOption(line, "fields")};
    return options;
}

LoadedPack openPack(const QString& path, const QCommandLineParser& line)
{
    const ImportOptions options = importOptionsOf(line);
    LoadedPack loaded = loadPack(path, options, conversionWithProgress(path));
    const bool isForAnotherFile = line.optionNames().contains("like");
    if (options.layers && loaded.layers.empty() && !isForAnotherFile)
        loaded.warnings.emplace_back("--layer is ignored, as this file has no layers or arrays");
    if (options.table != TableOptions() && !loaded.format->isGameText &&
        !loaded.format->isPicture && !isForAnotherFile)
        loaded.warnings.emplace_back("--rows, --columns, --cells and --fields are ignored, as this "
                                     "format has its own rules");
    if (loaded.format->isNative() && !options.symbols.all().isEmpty() && !isForAnotherFile)
        loaded.warnings.emplace_back("--empty, --solid and --brick are ignored, as this is a pack");
    if (!loaded.format->isPicture &&
        (line.isSet("mosaic") || line.isSet("size") || line.isSet("colors")))
        loaded.warnings.emplace_back(
            "--mosaic, --size and --colors are ignored, as this is no picture");
    std::string assumed;
    for (const std::string& assumption : loaded.assumptions)
        assumed += (assumed.empty() ? "" : "; ") + assumption;
    if (!assumed.empty())
        printMessage(shownPath(path) + ": read as " + assumed);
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
