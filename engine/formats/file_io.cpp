#include "engine/formats/file_io.h"

#include "engine/level/limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace ringbrick {
namespace {

void requireRegularFile(const QFileInfo& info)
{
    if (info.isDir())
        throw FileError(shownPath(info.filePath()), Message::tr("this is a folder, not a file"));
    if (info.exists() && !info.isFile())
        throw FileError(shownPath(info.filePath()),
                        Message::tr("this is a pipe or a device, not a file"));
}

} // namespace

QByteArray readFile(const QString& path)
{
    requireRegularFile(QFileInfo(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(shownPath(path),
                        Message::tr("cannot be read: %1").arg(file.errorString().toStdString()));
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    QByteArray bytes;
    // The size is looked at again while reading, since a file may grow or misreport it.
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            throw FileError(
                shownPath(path),
                Message::tr("cannot be read: %1").arg(file.errorString().toStdString()));
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    throw FileError(shownPath(path), Message::tr("the file is larger than the limit of 64 MiB"));
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    requireRegularFile(QFileInfo(path));
    QSaveFile file(path);
    // commit() alone overlooks a failure to flush, and would put an empty file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw FileError(shownPath(path),
                        Message::tr("cannot be written: %1").arg(file.errorString().toStdString()));
}

QByteArray fileDigest(const QString& path)
{
    try {
        return path.isEmpty()
                   ? QByteArray()
                   : QCryptographicHash::hash(readFile(path), QCryptographicHash::Sha1).toHex();
    } catch (const FileError&) {
        return {};
    }
}

std::string shownPath(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdString();
}

QString safeFileName(const QString& name)
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{M}\p{N}_]+)"));
    constexpr int longestName = 50; // Characters; at four bytes each, well within 255.
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words.append(match.captured());
    const QList<uint> characters = words.join(u'-').toUcs4().mid(0, longestName);
    const std::u32string kept(characters.begin(), characters.end());
    return QString::fromStdU32String(kept);
}

} // namespace ringbrick
