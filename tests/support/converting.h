#pragma once

#include "engine/formats/pack_files.h"

#include <QTemporaryDir>

namespace ringbrick::test {

/// Reads and writes through real files in a folder of its own.
class Converter : public QTemporaryDir {
public:
    LoadedPack load(const QByteArray& content, const ImportOptions& options = {}) const;
    /// The message with which it is refused.
    QString refusal(const QByteArray& content) const;
    /// Of a pack that gives one file.
    QByteArray exported(const Pack& pack, const char* format, bool lossy = false);

    Conversion lastExport;
};

QString joined(const Warnings& warnings);
/// As "red 0,20 40x20 wide; blue ...", with the angle after an "@".
QString described(const Level& level);

} // namespace ringbrick::test
