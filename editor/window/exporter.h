#pragma once

#include "editor/window/pack_file.h"
#include "engine/formats/format.h"

#include <QTemporaryDir>

namespace ringbrick {

/// Asks where and how to export, and does it.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Document& document, const PackFile& file, QWidget& window);

    void exportLevel();
    void exportAllLevels();
    void exportWebPage();
    void exportLibrary();
    /// Opens the pack, as it is now, at the present level.
    void playInBrowser();
    /// To the same file or folder, in the same format. Without an earlier export it asks.
    void repeat();

signals:
    void exported(const QString& path);
    void cancelled();

private:
    /// A format with its options, as one entry of a list.
    struct Choice {
        QString label;
        const Format* format = nullptr;
        ExportOptions options;
    };

    struct Target {
        QString path;
        Choice choice;
        std::optional<int> level; ///< Nothing for all of them.
    };

    static std::vector<Choice> choices();
    /// Offers those of the choices, and leaves the one taken in `m_lastChoice`.
    std::optional<QString> askForFile(const QString& title, const QString& name, int first,
                                      int end);
    void exportAsOneFile(const QString& title, int choice);
    void exportToFolder(const QString& title, const Choice& choice);
    void write(const Target& target);
    bool confirmReplacing(const QStringList& files);
    QString folder() const;

    Document& m_document;
    const PackFile& m_file;
    QWidget& m_window;
    int m_lastChoice = 0;
    QString m_lastFolder;
    std::optional<Target> m_last;
    Warnings m_lastSummary;
    std::optional<QTemporaryDir> m_pageFolder;
};

} // namespace ringbrick
