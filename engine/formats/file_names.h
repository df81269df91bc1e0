#pragma once

#include <QString>

#include <filesystem>

namespace ringbrick {

// A path is a QString. On Unix a name may be any bytes, which Qt would mangle, and Qt takes a name
// that starts with ":" for a resource. So users' paths meet the disk only through these functions
// and file_io.h. Bytes that are not UTF-8 stand in the string as lone surrogates.

/// From the command line, or the system.
QString pathFromBytes(std::string_view bytes);
QString pathFrom(const std::filesystem::path& native);
std::filesystem::path nativePath(const QString& path);

/// Whether Qt's own classes can be given it, once it is absolute.
bool isUnicodePath(const QString& path);

QString absolutePath(const QString& path);
/// Absolute, and with links followed as far as they lead.
QString resolvedPath(const QString& path);
bool pathExists(const QString& path);
/// False when either is not there.
bool isSameFile(const QString& first, const QString& second);

/// How messages name a file, in UTF-8.
std::string shownPath(const QString& path);
/// For JSON output: as shownPath(), or a file URL where no text could spell it.
std::string pathForScripts(const QString& path);
/// As shownPath(), without its folder.
QString shownName(const QString& path);

/// For keeping an absolute path in a text file: itself, or a URL where it is not Unicode.
QString storedPath(const QString& path);
/// Also takes any file URL.
QString pathFromStored(const QString& stored);

/// `name` made safe as one part of a path on any system; empty if nothing of it is left.
QString safeFileName(const QString& name);

} // namespace ringbrick
