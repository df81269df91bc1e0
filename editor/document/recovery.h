#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace ringbrick {

/// Keeps a copy of unsaved work in the user's state folder, and finds the copies left by editors
/// that did not close properly. A copy is a pack whose first line, a comment, says
/// where it came from.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Work left by an editor that is no longer running. While one exists no other editor is
    /// offered it.
    struct Leftover {
        QString file;
        QDateTime written;
        std::optional<Pack> pack;  ///< Nothing when the copy is damaged.
        QString originalPath;      ///< Empty for an untitled pack.
        QByteArray originalDigest; ///< Of that file, when it was last opened or saved.
        QStringList importedFrom;
        int level = 0;
        std::shared_ptr<QLockFile> lock;
    };

    explicit Recovery(Document& document, QObject* parent = nullptr);
    /// Leaves the copy; call clear() first when the user has let the work go.
    ~Recovery() override;

    static QString folder();

    /// Newest first.
    static std::vector<Leftover> leftovers();
    /// Opens it as unsaved work. It is tied to its file again only if that has not changed since.
    void restore(const Leftover& leftover);
    static void discard(const Leftover& leftover);
    /// Renames a damaged copy so that it is not offered again, and returns its new path.
    static QString setAside(const Leftover& leftover);

    void clear();

signals:
    void failed(const QString& reason);

private:
    void followDocument();
    void writeCopy();

    Document& m_document;
    QString m_file;
    QLockFile m_lock;
    QByteArray m_originalDigest;
    QTimer m_delay;
    QThreadPool m_writer; ///< One thread, so that writes and removals keep their order.
    bool m_hasCopy = false;
};

} // namespace ringbrick
