#pragma once

#include "engine/formats/conversion.h"

#include <QByteArray>
#include <QString>

namespace ringbrick {

/// Refuses anything but a regular file within the size limit. Throws FileError.
QByteArray readFile(const QString& path);

/// Afterwards the file holds all of `bytes`, or is as it was and FileError is thrown.
void writeFile(const QString& path, const QByteArray& bytes);

/// Tells contents apart, as hex digits; empty when there is no such readable file.
QByteArray fileDigest(const QString& path);

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// How messages name a file.
std::string shownPath(const QString& path);

/// Runs `action`, putting the file's name in front of any FileError.
template <class Action>
auto namingFile(const QString& path, const Action& action)
{
    try {
        return action();
    } catch (const Cancelled&) {
        throw;
    } catch (const FileError& error) {
        throw FileError(shownPath(path), error.what());
    }
}

/// `name` made safe as one part of a path on any system; empty if nothing of it is left.
QString safeFileName(const QString& name);

} // namespace ringbrick
