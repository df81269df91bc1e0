#include "engine/formats/pack_files.h"

#include "engine/formats/file_io.h"

#include <QDir>

namespace ringbrick {
namespace {

bool needsFolder(const Pack& pack, const Format& format)
{
    return format.writeLevel && pack.levels.size() > 1;
}

} // namespace

LoadedPack loadPack(const QString& path)
{
    const QByteArray content = readFile(path);
    const std::string_view bytes(content.constData(), content.size());
    return namingFile(path, [&] {
        for (const Format& format : formats()) {
            if (format.read && format.recognises(bytes)) {
                LoadedPack loaded;
                loaded.pack = format.read(bytes, loaded.warnings);
                return loaded;
            }
        }
        throw FileError("line 1, column 1",
                        "this is not a level file; a Ringbrick pack starts with {");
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
    exportPack(pack, path, bricksFormat());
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

QStringList exportPack(const Pack& pack, const QString& path, const Format& format,
                       const ExportOptions& options)
{
    if (needsFolder(pack, format) && !QDir().mkpath(path))
        throw FileError(shownPath(path), "cannot be made a folder for the levels' files");
    QStringList files = exportTargets(pack, path, format);
    for (int index = 0; index < files.size(); ++index) {
        const QString& file = files.at(index);
        writeFile(file, namingFile(file, [&] {
                      return format.writePack
                                 ? format.writePack(pack)
                                 : format.writeLevel(pack, pack.levels[index], options);
                  }));
    }
    return files;
}

} // namespace ringbrick
