#include "engine/formats/file_io.h"

#include "engine/level/limits.h"

#include <QCryptographicHash>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QUuid>

#include <cerrno>
#include <fstream>

namespace ringbrick {

namespace {

namespace fs = std::filesystem;

/// Qt's own texts are no use here: for several failures they are "Unknown error".
std::error_code lastError()
{
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

FileError unreadable(const QString& path, std::error_code cause)
{
    return {shownPath(path), Message::tr("cannot be read: %1").arg(cause.message())};
}

void requireRegularFile(const QString& path)
{
    if (path.isEmpty())
        throw FileError(Message::tr("the file's name is empty"));
    std::error_code ignored;
    const fs::file_status status = fs::status(nativePath(path), ignored);
    if (fs::is_directory(status))
        throw FileError(shownPath(path), Message::tr("this is a folder, not a file"));
    if (fs::exists(status) && !fs::is_regular_file(status))
        throw FileError(shownPath(path), Message::tr("this is a pipe or a device, not a file"));
}

std::error_code replaceWithQt(const QString& path, const QByteArray& bytes, Readers readers)
{
    QSaveFile file(path);
    errno = 0;
    // commit() alone overlooks a failure to flush, and would put an empty file in place.
    const bool isDone = file.open(QIODevice::WriteOnly) &&
                        (readers == Readers::AsUsual ||
                         file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) &&
                        file.write(bytes) == bytes.size() && file.flush() && file.commit();
    return isDone ? std::error_code() : lastError();
}

/// Qt cannot spell the path, so it saves under another name, through a link to the folder.
std::error_code replaceThroughLink(const fs::path& target, const QByteArray& bytes, Readers readers)
{
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && !std::fstream(target))
        return lastError();
    const QTemporaryDir links;
    const QString standIn = links.filePath("folder/." + QUuid::createUuid().toString(QUuid::Id128));
    fs::create_directory_symlink(target.parent_path(), nativePath(links.filePath("folder")), error);
    if (!error)
        error = replaceWithQt(standIn, bytes, readers);
    if (!error && fs::exists(old) && readers == Readers::AsUsual)
        fs::permissions(nativePath(standIn), old.permissions(), error);
    if (!error)
        fs::rename(nativePath(standIn), target, error);
    QFile::remove(standIn);
    return error;
}

/// Nothing is cut off until all is written, so a failure leaves room to put the old bytes back.
std::error_code overwrite(const fs::path& target, const QByteArray& bytes)
{
    errno = 0;
    std::fstream file(target, std::ios::in | std::ios::out | std::ios::binary);
    file.write(bytes.constData(), bytes.size());
    file.close();
    std::error_code error = file ? std::error_code() : lastError();
    if (!error)
        fs::resize_file(target, bytes.size(), error);
    return error;
}

} // namespace

QByteArray readFile(const QString& path)
{
    requireRegularFile(path);
    errno = 0;
    std::ifstream file(nativePath(path), std::ios::binary);
    constexpr qsizetype piece = 1 << 16;
    std::error_code ignored;
    const std::uintmax_t size = fs::file_size(nativePath(path), ignored);
    QByteArray bytes;
    // The size is looked at again while reading, since a file may grow or misreport it.
    while (file && std::max<std::uintmax_t>(size, bytes.size()) <= limits::fileBytes) {
        const qsizetype done = bytes.size();
        bytes.resize(std::max(done, static_cast<qsizetype>(size)) + piece);
        file.read(bytes.data() + done, bytes.size() - done);
        bytes.resize(done + file.gcount());
    }
    if (!file && !file.eof())
        throw unreadable(path, lastError());
    if (file || static_cast<std::size_t>(bytes.size()) > limits::fileBytes)
        throw FileError(shownPath(path),
                        Message::tr("the file is larger than the limit of 64 MiB"));
    return bytes;
}

QByteArray readResource(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw unreadable(path, make_error_code(std::errc::no_such_file_or_directory));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes, Readers readers)
{
    requireRegularFile(path);
    const QString resolved = resolvedPath(path);
    const fs::path target = nativePath(resolved);
    std::error_code error = isUnicodePath(resolved) ? replaceWithQt(resolved, bytes, readers)
                                                    : replaceThroughLink(target, bytes, readers);
    // Its folder may be read-only or another user's, or the file mounted on its own.
    const bool isFixed =
        error == std::errc::permission_denied || error == std::errc::operation_not_permitted ||
        error == std::errc::read_only_file_system || error == std::errc::device_or_resource_busy;
    if (isFixed && std::fstream(target)) {
        const QByteArray old = readFile(path);
        error = overwrite(target, bytes);
        if (error) {
            std::error_code ignored;
            fs::resize_file(target, old.size(), ignored);
            if (overwrite(target, old) && readFile(path) != old)
                throw FileError(shownPath(path),
                                Message::tr("could only be written in part, and is now damaged: %1")
                                    .arg(error.message()));
        }
    }
    if (error)
        throw FileError(shownPath(path), Message::tr("cannot be written: %1").arg(error.message()));
}

void makeFolder(const QString& path, Readers readers)
{
    std::error_code error;
    fs::create_directories(nativePath(path), error);
    if (!error && readers == Readers::OwnerOnly)
        fs::permissions(nativePath(path), fs::perms::owner_all, error);
    if (error)
        throw FileError(shownPath(path),
                        Message::tr("cannot be made a folder: %1").arg(error.message()));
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

} // namespace ringbrick
