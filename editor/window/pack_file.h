#pragma once

#include "editor/document/file_watch.h"
#include "engine/formats/pack_files.h"

namespace ringbrick {

/// Ties the document to files on the user's behalf: asks, opens, saves, and reports what fails.
/// The functions that return bool say whether the thing was done.
class PackFile : public QObject {
    Q_OBJECT

public:
    PackFile(Document& document, QWidget& window);

    void startNew();
    /// As an untitled pack.
    void openBuiltIn(Pack pack);
    void open();
    bool open(const QString& path);
    /// Asks for a file of any format, and has `add` put its levels in the open pack.
    void importLevels(const std::function<void(Pack)>& add);
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False when the user wants to go on with it.
    bool confirmDiscard();

    /// Throws FileError if one of them is the pack's own file, or one that it was imported from.
    void refuseOwnFiles(const QStringList& targets) const;
    /// The file's name, or the pack's while it has no file.
    QString displayName() const;
    /// Where file dialogs start.
    QString folder() const;
    static QStringList recentFiles();
    static void clearRecentFiles();

signals:
    void noticed(const QString& text);
    void reloaded();

private:
    /// Nothing when the user cancels, or has been told why it failed.
    std::optional<LoadedPack> read(const QString& path);
    bool load(const QString& path);
    void followOutsideChange();
    bool confirmOverwriting();
    bool confirmDroppingComments();
    void refuseImportedFiles(const QStringList& targets) const;
    bool saveTo(const QString& path);
    static void remember(const QString& path);

    Document& m_document;
    QWidget& m_window;
    FileWatch m_watch;
};

} // namespace ringbrick
