#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/file_names.h"
#include "engine/formats/import_options.h"

#include <QByteArray>
#include <QString>

namespace ringbrick {

/// Refuses anything but a regular file within the size limit. Throws FileError.
QByteArray readFile(const QString& path);

/// One that is built into the program, such as ":/levels/sample.bricks". Throws FileError.
QByteArray readResource(const QString& path);

enum class Readers { AsUsual, OwnerOnly };

/// Afterwards the file holds all of `bytes`, or is as it was and FileError is thrown. Only a file
/// that can be written but not replaced is at risk, should the program be killed as it writes.
void writeFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::AsUsual);

/// With the folders above it. Throws FileError.
void makeFolder(const QString& path, Readers readers = Readers::AsUsual);

/// Tells contents apart, as hex digits; empty when there is no such readable file.
QByteArray fileDigest(const QString& path);

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Runs `action`, putting the file's name in front of any FileError.
template <class Action>
auto namingFile(const QString& path, const Action& action)
{
    try {
        return action();
    } catch (const Cancelled&) {
        throw;
    } catch (const Ambiguous& error) {
        throw Ambiguous(shownPath(path), error.what());
    } catch (const FileError& error) {
        throw FileError(shownPath(path), error.what());
    }
}

} // namespace ringbrick
