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

    /// Even root is then bound by files' permissions.
    bool isUnprivileged = false;

    ProgramResult run(const QString& arguments) const;
    /// With bash, in which "$0" is the program. For what Qt cannot put on a command line.
    ProgramResult runScript(const QString& script) const;
    ProgramResult runCommand(const QStringList& words) const;
};

} // namespace ringbrick::test
