#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ringbrick {

/// Notices when another program changes or removes the document's file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document, QObject* parent = nullptr);

    /// Whether the file differs from what it was at the last open, save or acknowledge().
    bool hasChanged() const;
    /// `digest` is of the content that the user has dealt with.
    void acknowledge(const QByteArray& digest) { m_known = digest; }
    /// Has changed() come again shortly, for when this is a bad moment.
    void remindLater() { m_settle.start(); }

signals:
    void changed();

private:
    void watch();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QByteArray m_known;
};

} // namespace ringbrick
