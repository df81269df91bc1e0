#pragma once

#include "engine/level/pack.h"

#include <QCoreApplication>

#include <memory>

namespace ringbrick {

/// The user's stamps, a file each in their data folder, and the built-in ones.
class StampLibrary {
    Q_DECLARE_TR_FUNCTIONS(StampLibrary)

public:
    struct Entry {
        QString name;
        QString path;                      ///< Empty for a built-in one.
        std::shared_ptr<const Pack> stamp; ///< Null when its file is damaged.
        QString fault;                     ///< The file, the place and the cause, when it is.
        QString version;                   ///< Changes when the file does.
    };

    static QString folder();

    /// The user's own by name, then the built-in ones. Empty until the first refresh().
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Reads the files that are new or have changed, and returns whether anything is different.
    bool refresh();

    // These throw FileError, and show at the next refresh().
    /// Returns the path of a new file; none is ever replaced.
    static QString add(const Pack& stamp);
    static void rename(const QString& path, const QString& name);
    static void remove(const QString& path);

private:
    static Entry read(const QString& path, const QString& version);

    std::vector<Entry> m_entries;
};

} // namespace ringbrick
