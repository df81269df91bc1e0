#include "app/command.h"

#include "engine/analysis/win_search.h"
#include "engine/formats/file_io.h"
#include "engine/formats/for_browser.h"
#include "engine/formats/kept_options.h"
#include "engine/formats/pack_files.h"
#include "engine/text/text.h"

#include <QDeadlineTimer>

#include <iostream>

namespace ringbrick {
namespace {

QString formatIds()
{
    QStringList ids;
    for (const Format& format : formats()) {
        if (format.writes())
            ids.append(format.id);
    }
    return ids.join(", ");
}

const Format& chosenFormat(const QCommandLineParser& line, const QString& target)
{
    const bool named = line.isSet("format");
    if (const Format* format =
            named ? formatWithId(line.value("format")) : formatForExtensionOf(target))
        return *format;
    if (named)
        throw UsageError(
            QString("--format takes one of %1, not \"%2\"").arg(formatIds(), line.value("format")));
    throw UsageError(
        QString("the name \"%1\" does not tell the format; add --format with one of %2")
            .arg(target, formatIds()));
}

/// `first` is the index that the first level has in its file.
void warnOfUnwonLevels(const QString& source, const Pack& pack, int first)
{
    std::vector<WinSearch> searches(pack.levels.size());
    findWins(pack, searches,
             [due = QDeadlineTimer(patienceOfExport)](double) { return !due.hasExpired(); });
    Warnings warnings;
    int untried = 0;
    for (int level = 0; level < std::ssize(searches); ++level) {
        const std::string& name = pack.levels[level].name;
        if (searches[level].games() == 0)
            ++untried;
        else if (!searches[level].win())
            warnings.push_back(
                "no bot has won level " + std::to_string(first + level + 1) +
                (name.empty() ? "" : ' ' + inQuotes(name)) + " in " +
                counted(searches[level].games(), "game") +
                (searches[level].wasWonByMiss() ? ", except by missing the ball" : ""));
    }
    if (untried > 0)
        warnings.push_back("the bots had no time to try " + counted(untried, "level") +
                           "; \"ringbrick check --play\" tries them all");
    printWarnings(source, warnings);
}

void printExport(const Pack& pack, const Format& format, const ExportOptions& options)
{
    if (format.isFolder())
        throw UsageError(QString("the %1 format is a folder, so it cannot go to standard output")
                             .arg(format.id));
    if (needsFolder(pack, format))
        throw UsageError(QString("the %1 format holds one level, so standard output needs --level")
                             .arg(format.id));
    const QString name = "standard output";
    Conversion conversion = conversionWithProgress(name);
    std::cout << viewOf(exportedBytes(pack, name, format, options, conversion));
    printWarnings(name, conversion.summary());
}

void writeExport(const Pack& pack, const QString& target, const Format& format,
                 const ExportOptions& options)
{
    Conversion conversion = conversionWithProgress(target);
    const QStringList files = exportPack(pack, target, format, options, conversion);
    printWarnings(target, conversion.summary());
    if (files.size() > 1 && !format.isFolder())
        printMessage("wrote " + std::to_string(files.size()) +
                     " files, one per level, to the folder " + shownPath(target));
}

void refuseReplacing(const QStringList& targets, const QStringList& sources)
{
    if (const QString file = firstSourceAmong(targets, sources); !file.isEmpty())
        throw UsageError(
            QString("\"%1\" is the source, or belongs to it; choose another name for the export")
                .arg(shownPath(file).c_str()));
}

Pack chosenLevels(const QCommandLineParser& line, Pack pack)
{
    return line.isSet("level") ? pack.only(chosenLevel(line, pack)) : std::move(pack);
}

/// OUT may be SOURCE itself, as that is what the option is for.
int exportLike(const QCommandLineParser& line)
{
    const QString target = line.positionalArguments().at(1);
    if (line.isSet("format") || line.isSet("unit"))
        throw UsageError(
            "--like takes the form from its file, so --format and --unit do not apply");
    LoadedPack loaded = openPack(line.positionalArguments().at(0), line);
    if (!isSameFile(target, line.value("like")))
        refuseReplacing({target}, loaded.sources);
    const ImportOptions options = importOptionsOf(line);
    if (line.isSet("level") &&
        loadPack(line.value("like"), withKeptOptions(options, loaded.pack)).pack.levels.size() > 1)
        throw UsageError("--level would remove the other levels of that file; without it, only "
                         "what you changed is changed");
    Conversion conversion = conversionWithProgress(target);
    const QByteArray bytes = bytesLike(chosenLevels(line, std::move(loaded.pack)),
                                       line.value("like"), options, conversion);
    const QString name = target == "-" ? "standard output" : target;
    if (!line.isSet("lossy"))
        refuseLoss(conversion, name);
    if (target == "-")
        std::cout << viewOf(bytes);
    else
        writeFile(target, bytes);
    printWarnings(name, conversion.summary());
    return Done;
}

int runExport(const QCommandLineParser& line)
{
    if (line.isSet("like"))
        return exportLike(line);
    const QString source = line.positionalArguments().at(0);
    const QString target = line.positionalArguments().at(1);
    const Format& format = chosenFormat(line, target);
    if (line.isSet("unit") && !format.hasUnitScale)
        throw UsageError(QString("--unit does not apply to the %1 format").arg(format.id));

    LoadedPack loaded = openPack(source, line);
    const int first = chosenLevel(line, loaded.pack);
    const Pack pack = chosenLevels(line, std::move(loaded.pack));
    if (format.isNative() && !loaded.commentPlace.empty())
        printWarnings(source, {loaded.commentPlace + ": this comment and any others are left out"});

    const ExportOptions options{
        line.isSet("unit") ? Coordinates::UnitScale : Coordinates::AsDesigned, line.isSet("lossy")};
    if (target == "-") {
        printExport(pack, format, options);
    } else {
        // Rewriting a whole pack in place only tidies it; anything else would destroy the source.
        const bool keepsEverything =
            format.isNative() && loaded.format->isNative() && !line.isSet("level");
        if (!keepsEverything)
            refuseReplacing(exportTargets(pack, target, format), loaded.sources);
        writeExport(pack, target, format, options);
    }
    if (isForBrowser(format))
        warnOfUnwonLevels(source, pack, first);
    return Done;
}

} // namespace

Command exportCommand()
{
    return {
        .name = "export",
        .arguments = "FILE OUT",
        .summary = "Convert a file. For a one-level format and several levels, OUT is a folder.\n  "
                   "  With - as OUT it writes to standard output.",
        .fewestArguments = 2,
        .mostArguments = 2,
        .needs = Needs::Fonts,
        .readsLevels = true,
        .options = {{"format", "One of " + formatIds() + "; by default from OUT's extension.", "F"},
                    {"level", "Only this level, counted from 1.", "N"},
                    {"like", "Write the levels into the text of a game's own file.", "SOURCE"},
                    {"lossy", "Export even if bricks are lost or moved."},
                    {"unit", "Game JSON centred on the origin, y up, radius or half-height 1."}},
        .run = runExport};
}

} // namespace ringbrick
