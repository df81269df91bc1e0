#include "engine/formats/pack_files.h"

#include "engine/formats/file_io.h"
#include "engine/formats/text_input.h"

#include <QCoreApplication>
#include <QDir>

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
        if (!format.recognises || !format.recognises(bytes, text))
            continue;
        if (!format.read)
            throw FileError(
                Message::tr("this is an export (%1), which cannot be read back; open the pack that "
                            "it came from")
                    .arg(QCoreApplication::translate("Format", format.label).toStdString()));
        return format;
    }
    throw FileError(
        lineAndColumn({}, 0),
        Message::tr("this is not a level file: not a Ringbrick pack, an LBreakout or KBreakOut "
                    "set, a Tiled map, a grid, or a PNG or JPEG picture"));
}

bool needsFolder(const Pack& pack, const Format& format)
{
    return format.writeLevel && pack.levels.size() > 1;
}

} // namespace

LoadedPack loadPack(const QString& path, const ImportOptions& options, Conversion conversion)
{
    const QByteArray content = readFile(path);
    Source source{viewOf(content), path, options};
    return namingFile(path, [&] {
        const Format& format = formatOf(source.bytes);
        Pack pack = format.read(source, conversion);
        if (!format.isNative() && pack.name.empty())
            pack.name = QFileInfo(path).completeBaseName().toStdString();
        return LoadedPack{std::move(pack), conversion.summary(), &format, source.layers};
    });
}

Pack samplePack()
{
    return loadPack(QStringLiteral(":/levels/sample.bricks")).pack;
}

Pack starterPack()
{
    return loadPack(QStringLiteral(":/levels/starter.bricks")).pack;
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
    const qsizetype digits = std::max<qsizetype>(2, QString::number(pack.levels.size()).size());
    QStringList files;
    for (const Level& level : pack.levels) {
        const QString number = QString::number(files.size() + 1).rightJustified(digits, u'0');
        const QString name = safeFileName(QString::fromStdString(level.name));
        files.append(QDir(path).filePath((name.isEmpty() ? number : number + u'-' + name) + u'.' +
                                         QLatin1String(format.extension)));
    }
    return files;
}

Conversion rehearseExport(const Pack& pack, const Format& format)
{
    Conversion conversion;
    if (!format.isGrid)
        return conversion;
    if (format.writePack)
        format.writePack(pack, conversion);
    for (std::size_t level = 0; format.writeLevel && level < pack.levels.size(); ++level)
        format.writeLevel(pack, pack.levels[level], {}, conversion);
    return conversion;
}

QStringList exportPack(const Pack& pack, const QString& path, const Format& format,
                       const ExportOptions& options, Conversion& conversion)
{
    if (const Conversion rehearsal = options.lossy ? Conversion() : rehearseExport(pack, format);
        rehearsal.losesBricks()) {
        std::string cause =
            Message::tr("not written, as bricks would be lost or moved; --lossy allows that");
        for (const std::string& line : rehearsal.summary())
            cause += "\n  " + line;
        throw FileError(shownPath(path), cause);
    }
    if (needsFolder(pack, format) && !QDir().mkpath(path))
        throw FileError(shownPath(path),
                        Message::tr("cannot be made a folder for the levels' files"));
    QStringList files = exportTargets(pack, path, format);
    for (int index = 0; index < files.size(); ++index) {
        const QString& file = files.at(index);
        conversion.step(index, files.size());
        writeFile(file, namingFile(file, [&] {
                      return format.writePack
                                 ? format.writePack(pack, conversion)
                                 : format.writeLevel(pack, pack.levels[index], options, conversion);
                  }));
    }
    return files;
}

} // namespace ringbrick
