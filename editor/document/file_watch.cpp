#include "editor/document/file_watch.h"

#include "engine/formats/file_io.h"

#include <QFileInfo>

namespace ringbrick {
namespace {

/// A save is often several writes, or a removal and a rename.
constexpr int settleMilliseconds = 250;
constexpr int pollMilliseconds = 1'000;

} // namespace

FileWatch::FileWatch(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::remindLater);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            remindLater();
    });
    connect(&m_settle, &QTimer::timeout, this, [this] {
        watch();
        if (hasChanged())
            emit changed();
    });
    for (const auto signal : {&Document::packReset, &Document::saved}) {
        connect(&document, signal, this, [this] {
            watch();
            acknowledge(fileDigest(m_document.path()));
        });
    }
}

bool FileWatch::hasChanged() const
{
    return fileDigest(m_document.path()) != m_known;
}

// Replacing a file drops its watch; the folder's then tells when it is back.
void FileWatch::watch()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    // Qt cannot watch such a path, so it is looked at again and again.
    m_settle.setSingleShot(isUnicodePath(m_document.path()));
    if (!m_settle.isSingleShot())
        m_settle.start(pollMilliseconds);
    else
        m_settle.setInterval(settleMilliseconds);
    const QFileInfo file(m_document.path());
    for (const QString& path : {file.filePath(), file.path()}) {
        if (!m_document.path().isEmpty() && isUnicodePath(path) && pathExists(path))
            m_watcher.addPath(path);
    }
}

} // namespace ringbrick
