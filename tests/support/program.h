#pragma once

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace ringbrick::test {

struct ProgramResult {
    int exitCode = 0; ///< −1 for a crash, or a hang.
    QString out;
    QString err;
    double peakMegabytes = 0; ///< Only when asked for.
};

/// Runs the real program, without a display.
struct Program {
    QString folder;
    QMap<QString, QString> environment;
    /// Of address space. A sanitizer reserves terabytes, so under one there is no cap.
    std::optional<std::uint64_t> memoryCap;
    /// The program is killed as it writes past this in any file.
    std::optional<std::uint64_t> fatalFileSize;
    bool measuresMemory = false; ///< Needs GNU time.

    ProgramResult run(const QString& arguments) const;
};

} // namespace ringbrick::test
