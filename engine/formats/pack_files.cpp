#include "engine/formats/pack_files.h"

#include "engine/formats/file_io.h"
#include "engine/formats/kept_options.h"
#include "engine/formats/legend.h"
#include "engine/formats/omissions.h"
#include "engine/formats/text_input.h"
#include "engine/json/json_tree.h"
#include "engine/json/pack_json.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace ringbrick {
namespace {

const Format& formatOf(std::string_view bytes)
{
    std::string text;
    try {
        text = lenientText(bytes);
    } catch (const FileError&) {
        return *formatWithId("bricks"); // Broken UTF-16, which its reader will place.
    }
    for (const Format& format : formats()) {
        if (format.recognises && format.recognises(bytes, text))
            return format;
    }
    throw FileError(lineAndColumn(text, firstControlIn(text)),
                    Message::tr("this is not a level file: it is no PNG, JPEG, BMP or GIF picture, "
                                "and has a control character here, as no text has"));
}

Pack readAs(const Format& format, Source& source, Conversion& conversion)
{
    Pack pack = format.read(source, conversion);
    if (format.isNative())
        return pack;
    settleLegend(pack, format, source, conversion);
    if (format.writeLike)
        keepOptions(source.options, shownName(source.path), pack);
    const Warnings usual = usualAssumptions(pack, source);
    source.assumptions.insert(source.assumptions.begin(), usual.begin(), usual.end());
    if (pack.name.empty())
        pack.name = QFileInfo(shownName(source.path)).completeBaseName().toStdString();
    return pack;
}

/// The file of that index, or the whole pack's.
QByteArray convertedFile(const Pack& pack, int index, const Format& format,
                         const ExportOptions& options, Conversion& conversion)
{
    if (index == 0)
        noteOmissions(pack, format, conversion);
    if (format.writeLevel) {
        noteOmissions(pack, pack.levels[index], format, conversion);
        return format.writeLevel(pack, pack.levels[index], options, conversion);
    }
    for (const Level& level : pack.levels)
        noteOmissions(pack, level, format, conversion);
    return format.writePack(pack, options, conversion);
}

QByteArray contentOfFile(const Pack& pack, int index, const QString& name, const Format& format,
                         const ExportOptions& options, Conversion& conversion)
{
    return namingFile(name, [&] {
        if (format.isFolder())
            return format.folderFiles[index].write(format.folderFiles[index].name, pack);
        return convertedFile(pack, index, format, options, conversion);
    });
}

/// A project's own folder has files of the same names, such as package.json.
void refuseOthersFiles(const QStringList& files)
{
    const auto taken = std::ranges::find_if(files, pathExists);
    if (taken != files.end() && taken != files.begin())
        throw FileError(shownPath(*taken),
                        Message::tr("this is not from an earlier export, and would be replaced; "
                                    "export to a folder of its own"));
}

/// A game that loads the whole folder would play them too. They may be the user's own, so they
/// stay.
void warnOfStaleFiles(const QString& folder, const QStringList& written, const Format& format,
                      Conversion& conversion)
{
    const QRegularExpression levelFile(QString(R"(^\d{2,4}(-.+)?\.%1$)").arg(format.extension));
    QStringList stale;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(nativePath(folder), ignored)) {
        const QString name = shownName(pathFrom(entry.path()));
        if (name.contains(levelFile) && !written.contains(folder + u'/' + name))
            stale.append(name);
    }
    stale.sort();
    for (const QString& name : std::as_const(stale))
        conversion.warnings.push_back(
            Message::tr("%1 is not part of this export, and was left in the folder")
                .arg(name.toStdString()));
}

} // namespace

LoadedPack loadPack(const QString& path, const ImportOptions& options, Conversion conversion)
{
    const QByteArray content = readFile(path);
    Source source{viewOf(content), path, options};
    return namingFile(path, [&] {
        const Format& format = formatOf(source.bytes);
        Pack pack = readAs(format, source, conversion);
        return LoadedPack{std::move(pack),
                          conversion.summary(),
                          &format,
                          source.layers,
                          QStringList{absolutePath(path)} + source.filesNamed,
                          format.isNative() ? placeOfFirstComment(source.bytes) : std::string(),
                          source.legend,
                          source.assumptions};
    });
}

Pack builtInPack(const QString& name)
{
    Warnings warnings;
    return readPack(viewOf(readResource(":/levels/" + name + ".bricks")), warnings);
}

Pack samplePack()
{
    return builtInPack("sample");
}

Pack starterPack()
{
    return builtInPack("starter");
}

void savePack(const Pack& pack, const QString& path)
{
    Conversion conversion;
    exportPack(pack, path, bricksFormat(), {}, conversion);
}

QStringList exportTargets(const Pack& pack, const QString& path, const Format& format)
{
    if (!needsFolder(pack, format))
        return {path};
    QStringList files;
    for (const FolderFile& file : format.folderFiles)
        files.append(path + u'/' + file.name);
    if (format.isFolder())
        return files;
    const qsizetype digits = std::max<qsizetype>(2, QString::number(pack.levels.size()).size());
    for (const Level& level : pack.levels) {
        const QString number = QString::number(files.size() + 1).rightJustified(digits, u'0');
        const QString name = safeFileName(QString::fromStdString(level.name));
        files.append(path + u'/' + (name.isEmpty() ? number : number + u'-' + name) + u'.' +
                     QLatin1String(format.extension));
    }
    return files;
}

Conversion rehearseExport(const Pack& pack, const Format& format)
{
    Conversion conversion;
    if (!format.isGrid)
        return conversion;
    for (int file = 0; file < (format.writeLevel ? std::ssize(pack.levels) : 1); ++file)
        convertedFile(pack, file, format, {}, conversion);
    return conversion;
}

QStringList exportPack(const Pack& pack, const QString& path, const Format& format,
                       const ExportOptions& options, Conversion& conversion)
{
    if (!options.lossy)
        refuseLoss(rehearseExport(pack, format), path);
    QStringList files = exportTargets(pack, path, format);
    if (format.isFolder())
        refuseOthersFiles(files);
    for (int index = 0; index < files.size(); ++index) {
        conversion.step(index, files.size());
        const QByteArray content =
            contentOfFile(pack, index, files.at(index), format, options, conversion);
        if (index == 0 && needsFolder(pack, format))
            makeFolder(path);
        writeFile(files.at(index), content);
    }
    if (needsFolder(pack, format) && format.writeLevel)
        warnOfStaleFiles(path, files, format, conversion);
    return files;
}

QByteArray exportedBytes(const Pack& pack, const QString& name, const Format& format,
                         const ExportOptions& options, Conversion& conversion)
{
    Q_ASSERT(!needsFolder(pack, format));
    if (!options.lossy)
        refuseLoss(rehearseExport(pack, format), name);
    return contentOfFile(pack, 0, name, format, options, conversion);
}

QByteArray bytesLike(const Pack& pack, const QString& like, const ImportOptions& options,
                     Conversion& conversion)
{
    const QByteArray content = readFile(like);
    Source source{viewOf(content), like, withKeptOptions(options, pack)};
    return namingFile(like, [&] {
        const Format& format = formatOf(source.bytes);
        if (!format.writeLike)
            throw FileError(
                Message::tr("levels cannot be written back into this kind of file (%1); export to "
                            "a new one instead")
                    .arg(QCoreApplication::translate("Format", format.label).toStdString()));
        if (const QString other = fileOfKeptOptions(pack);
            !other.isEmpty() && other != shownName(like))
            conversion.warnings.push_back(
                Message::tr("the file is read with the choices that were made for %1; the pack's "
                            "property ringbrick.import holds them")
                    .arg(other.toStdString()));
        Conversion reading;
        const Pack original = readAs(format, source, reading);
        return format.writeLike(pack, original, source, conversion);
    });
}

bool isGamesOwnText(const QString& path)
{
    try {
        const Format& format = formatOf(viewOf(readFile(path)));
        return format.writeLike && !format.isPicture;
    } catch (const FileError&) {
        return false;
    }
}

void refuseLoss(const Conversion& conversion, const QString& name)
{
    if (!conversion.losesBricks())
        return;
    std::string cause =
        Message::tr("not written, as bricks would be lost or moved; --lossy allows that");
    for (const std::string& line : conversion.summary())
        cause += "\n  " + line;
    throw FileError(shownPath(name), cause);
}

bool needsFolder(const Pack& pack, const Format& format)
{
    return format.isFolder() || (format.writeLevel && pack.levels.size() > 1);
}

QString firstSourceAmong(const QStringList& targets, const QStringList& sources)
{
    for (const QString& target : targets) {
        if (pathExists(target) && std::ranges::any_of(sources, [&](const QString& source) {
                return isSameFile(target, source);
            }))
            return target;
    }
    return {};
}

} // namespace ringbrick
