#pragma once

#include "editor/window/pack_file.h"
#include "engine/formats/format.h"

#include <QTemporaryDir>

namespace ringbrick {

class WinWatch;

/// Asks where and how to export, and does it.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Document& document, const PackFile& file, WinWatch& wins, QWidget& window);

    void exportLevel();
    void exportAllLevels();
    /// Puts the levels into the text of a file that a game reads.
    void exportIntoGame();
    void exportWebPage();
    void exportLibrary();
    /// Opens the pack, as it is now, at the present level.
    void playInBrowser();
    /// To the same file or folder, in the same format. Without an earlier export that is the game's
    /// own file that the pack came from, and without one of those it asks.
    void repeat();

signals:
    void exported(const QString& path);
    void cancelled();
    void noticed(const QString& text);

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
    /// A line for each of those levels that no bot has won. They are the document's from `first`
    /// on.
    Warnings unwonLevels(const Pack& pack, int first);
    /// From what is known already.
    void noteUnwonLevels();
    void writeIntoGame(const QString& path);
    bool confirmRewriting(const QString& path, const QByteArray& digest);
    /// `told` are the lines that the user has just agreed to.
    void tellOnce(const QString& headline, Warnings summary, const Warnings& told);
    bool confirmReplacing(const QStringList& files);
    QString folder() const;

    Document& m_document;
    const PackFile& m_file;
    WinWatch& m_wins;
    QWidget& m_window;
    int m_lastChoice = 0;
    QString m_lastFolder;
    std::optional<Target> m_last;
    /// The game's file, if the last export went there, or there has been none since it was opened.
    QString m_gameFile;
    QByteArray m_gameDigest;   ///< As it was last read or written.
    bool m_mayRewrite = false; ///< The user has agreed to that.
    Warnings m_lastSummary;
    std::optional<QTemporaryDir> m_pageFolder;
};

} // namespace ringbrick
