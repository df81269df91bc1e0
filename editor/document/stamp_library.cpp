#include "editor/document/stamp_library.h"

#include "editor/document/stamp.h"
#include "engine/formats/file_io.h"
#include "engine/formats/own/checked_pack.h"
#include "engine/formats/pack_files.h"
#include "engine/json/json_tree.h"
#include "engine/json/pack_json.h"

#include <QCollator>
#include <QStandardPaths>

namespace ringbrick {
namespace {

/// The version of each stamp's file, by its path.
std::map<QString, QString> stampFiles()
{
    std::map<QString, QString> files;
    std::error_code ignored; // There is no folder until a stamp is saved.
    for (const auto& file :
         std::filesystem::directory_iterator(nativePath(StampLibrary::folder()), ignored)) {
        if (const QString path = pathFrom(file.path());
            path.endsWith(".bricks", Qt::CaseInsensitive))
            files[path] = QString("%1 %2")
                              .arg(file.last_write_time(ignored).time_since_epoch().count())
                              .arg(file.file_size(ignored));
    }
    return files;
}

/// `isWhole` is whether the pack holds all that the file does.
Pack readStamp(const QString& path, bool& isWhole)
{
    const QByteArray bytes = readFile(path);
    return namingFile(path, [&] {
        Warnings warnings;
        Pack pack = readCheckedPack(viewOf(bytes), warnings);
        if (pack.levels.size() != 1 || pack.levels[0].brickCount() == 0)
            throw FileError(StampLibrary::tr("a stamp must be one level, with at least one brick")
                                .toStdString());
        isWhole = warnings.empty() && placeOfFirstComment(viewOf(bytes)).empty();
        return pack;
    });
}

} // namespace

QString StampLibrary::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/ringbrick/stamps";
}

bool StampLibrary::refresh()
{
    std::map<QString, QString> unread = stampFiles();
    const auto isStale = [&unread](const Entry& entry) {
        const auto file = unread.find(entry.path);
        return !entry.path.isEmpty() && (file == unread.end() || file->second != entry.version);
    };
    const bool isFirst = m_entries.empty();
    const bool lostSome = std::erase_if(m_entries, isStale) > 0;
    for (const Entry& entry : m_entries)
        unread.erase(entry.path);
    for (const auto& [path, version] : unread)
        m_entries.push_back(read(path, version));
    for (Pack& stamp : isFirst ? builtInStamps() : std::vector<Pack>()) {
        const QString name = QString::fromStdString(stamp.levels[0].name);
        m_entries.push_back({name, {}, std::make_shared<const Pack>(std::move(stamp))});
    }
    const auto builtIn = std::ranges::stable_partition(
        m_entries, [](const Entry& entry) { return !entry.path.isEmpty(); });
    QCollator order;
    order.setNumericMode(true);
    order.setCaseSensitivity(Qt::CaseInsensitive);
    std::stable_sort(m_entries.begin(), builtIn.begin(),
                     [&](const Entry& a, const Entry& b) { return order(a.name, b.name); });
    return isFirst || lostSome || !unread.empty();
}

StampLibrary::Entry StampLibrary::read(const QString& path, const QString& version)
{
    Entry entry{.name = shownName(path).section(u'.', 0, -2), .path = path, .version = version};
    try {
        bool isWhole = false;
        entry.stamp = std::make_shared<const Pack>(readStamp(path, isWhole));
        if (const std::string& name = entry.stamp->levels[0].name; !name.empty())
            entry.name = QString::fromStdString(name);
    } catch (const FileError& error) {
        entry.fault = error.what();
    }
    return entry;
}

QString StampLibrary::add(const Pack& stamp)
{
    makeFolder(folder());
    const QString safe = safeFileName(QString::fromStdString(stamp.levels.at(0).name));
    const QString stem = folder() + u'/' + (safe.isEmpty() ? "stamp" : safe);
    QString path = stem + ".bricks";
    for (int number = 2; pathExists(path); ++number)
        path = stem + u'-' + QString::number(number) + ".bricks";
    savePack(stamp, path);
    return path;
}

void StampLibrary::rename(const QString& path, const QString& name)
{
    bool isWhole = false;
    Pack stamp = readStamp(path, isWhole);
    if (!isWhole)
        throw FileError(shownPath(path),
                        tr("writing it again would drop its comments or unknown keys; change its "
                           "level's name in a text editor")
                            .toStdString());
    stamp.levels[0].name = name.toStdString();
    savePack(stamp, path);
}

void StampLibrary::remove(const QString& path)
{
    std::error_code error;
    std::filesystem::remove(nativePath(path), error);
    if (error)
        throw FileError(shownPath(path), error.message());
}

} // namespace ringbrick
