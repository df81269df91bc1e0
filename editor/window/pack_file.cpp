#include "editor/window/pack_file.h"

#include "editor/document/pack_edits.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/user_at_work.h"
#include "editor/window/import_dialog.h"
#include "editor/window/progress.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/json/json_tree.h"
#include "engine/ui/captions.h"
#include "engine/ui/plain_message.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace ringbrick {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int mostRecentFiles = 10;

/// All files come first, as LBreakout's have no extension.
QString openFilters()
{
    QStringList filters = {PackFile::tr("All files (*)")};
    for (const Format& format : formats()) {
        if (format.read && *format.extension != 0)
            filters.append(QString("%1 (%2)").arg(
                QCoreApplication::translate("Format", format.label),
                QString("*.%1 %2").arg(format.extension, format.otherPatterns).trimmed()));
    }
    return filters.join(";;");
}

void showWarnings(QWidget& window, const QString& path, const LoadedPack& loaded)
{
    const QString headline =
        loaded.format->isNative()
            ? PackFile::tr(
                  "%1 is open, but parts of it were not understood. Saving will leave them out.")
            : PackFile::tr("%1 is imported. Not all of it carries over as it was:");
    if (!loaded.warnings.empty())
        showSummary(window, headline.arg(shownName(path)), loaded.warnings);
}

} // namespace

PackFile::PackFile(Document& document, QWidget& window)
    : m_document(document), m_window(window), m_watch(document)
{
    connect(&m_watch, &FileWatch::changed, this, &PackFile::followOutsideChange);
}

void PackFile::startNew()
{
    if (confirmDiscard())
        m_document.reset(newPack());
}

void PackFile::openBuiltIn(Pack pack)
{
    if (confirmDiscard())
        m_document.reset(std::move(pack));
}

void PackFile::open()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), folder(), openFilters());
    if (!path.isEmpty())
        open(path);
}

bool PackFile::open(const QString& path)
{
    return confirmDiscard() && load(path);
}

std::optional<LoadedPack> PackFile::read(const QString& path)
{
    LoadedPack loaded;
    try {
        runWithProgress(m_window, tr("Opening %1…").arg(shownName(path)),
                        [&](Conversion& conversion) { loaded = loadPack(path, {}, conversion); });
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const Ambiguous& doubt) {
        return settleImport(m_window, path, doubt);
    } catch (const FileError& error) {
        PlainMessage(&m_window, QMessageBox::Critical, tr("The file could not be opened."),
                     error.what())
            .exec();
        return std::nullopt;
    }
    return adjustImport(m_window, path, loaded) ? std::optional(std::move(loaded)) : std::nullopt;
}

void PackFile::importLevels(const std::function<void(Pack)>& add)
{
    m_document.interrupt();
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Import into Pack"), folder(), openFilters());
    std::optional<LoadedPack> loaded = path.isEmpty() ? std::nullopt : read(path);
    if (!loaded)
        return;
    std::vector<Level>& levels = loaded->pack.levels;
    if (levels.size() == 1 && levels[0].name.empty())
        levels[0].name = loaded->pack.name;
    const std::size_t before = m_document.pack().levels.size();
    add(std::move(loaded->pack));
    const std::size_t added = m_document.pack().levels.size() - before;
    if (added == 0)
        return; // Past a limit, which the document has told of.
    emit noticed(tr("Levels added from %1: %2").arg(shownName(path), QLocale().toString(added)));
    if (!loaded->warnings.empty())
        showSummary(
            m_window,
            tr("%1 is imported. Not all of it carries over as it was:").arg(shownName(path)),
            loaded->warnings);
}

bool PackFile::load(const QString& path)
{
    std::optional<LoadedPack> found = read(path);
    if (!found)
        return false;
    LoadedPack& loaded = *found;
    // An imported pack has no file of its own, so saving it asks for one.
    const QString file = loaded.sources.constFirst();
    if (loaded.format->isNative())
        m_document.reset(std::move(loaded.pack), file);
    else
        m_document.reset(std::move(loaded.pack), {}, loaded.sources);
    remember(file);
    if (!loaded.commentPlace.empty())
        emit noticed(tr("%1 has comments, which saving will leave out.").arg(displayName()));
    showWarnings(m_window, path, loaded);
    return true;
}

bool PackFile::save()
{
    return m_document.path().isEmpty() ? saveAs()
                                       : confirmOverwriting() && saveTo(m_document.path());
}

// Some file systems never tell of a change, so a save looks for itself.
bool PackFile::confirmOverwriting()
{
    if (!m_watch.hasChanged() || !pathExists(m_document.path()))
        return true;
    return PlainMessage(&m_window, QMessageBox::Warning,
                        tr("%1 was changed by another program. Save over it?").arg(displayName()),
                        tr("Those changes will be lost."), QMessageBox::Save | QMessageBox::Cancel)
               .exec() == QMessageBox::Save;
}

bool PackFile::confirmDroppingComments()
{
    std::string place;
    try {
        place = placeOfFirstComment(viewOf(readFile(m_document.path())));
    } catch (const FileError&) {
        return true; // Another program has broken it, which the user has been told.
    }
    return place.empty() ||
           PlainMessage(&m_window, QMessageBox::Warning,
                        tr("%1 has comments. Save without them?").arg(displayName()),
                        tr("The first is at %1. To keep them, save under another name.")
                            .arg(QString::fromStdString(place)),
                        QMessageBox::Save | QMessageBox::Cancel)
                   .exec() == QMessageBox::Save;
}

void PackFile::followOutsideChange()
{
    if (isUserAtWork(m_document)) {
        m_watch.remindLater();
        return;
    }
    const QByteArray digest = fileDigest(m_document.path());
    LoadedPack loaded;
    try {
        loaded = loadPack(m_document.path());
        if (!loaded.format->isNative())
            throw FileError("no longer a pack");
    } catch (const FileError&) {
        if (digest.isEmpty())
            m_watch.acknowledge(digest); // So that its coming back is noticed.

        // What is open is now the only good copy.
        m_document.markUnsaved();
        emit noticed(tr("%1 was removed or broken by another program. What is open here is kept.")
                         .arg(displayName()));
        return;
    }
    if (m_document.isModified() && loaded.pack != m_document.pack()) {
        PlainMessage question(&m_window, QMessageBox::Warning,
                              tr("%1 was changed by another program.").arg(displayName()),
                              tr("Reloading puts it in place of your unsaved changes. If you keep "
                                 "them, your next save replaces the file."),
                              QMessageBox::NoButton);
        const QPushButton* reload = question.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
        question.setDefaultButton(question.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
        question.exec();
        if (question.clickedButton() != reload) {
            m_watch.acknowledge(digest);
            m_document.markUnsaved();
            return;
        }
    }
    // The file may have changed again during the question; the watch will then come back.
    if (loaded.pack != m_document.pack())
        m_document.perform(tr("Reload"), [&] { replacePack(m_document, std::move(loaded.pack)); });
    m_document.markSaved(m_document.path());
    m_watch.acknowledge(digest);
    emit reloaded();
    emit noticed(tr("Reloaded %1, which was changed by another program.").arg(displayName()));
    showWarnings(m_window, m_document.path(), loaded);
}

bool PackFile::saveAs()
{
    const QString stem = safeFileName(displayName());
    const QString name = m_document.path().isEmpty()
                             ? (stem.isEmpty() ? tr("Untitled") : stem) + ".bricks"
                             : displayName();
    const auto path = askWhereToSave(m_window, tr("Save As"), tr("Ringbrick packs (*.bricks)"),
                                     "bricks", folder(), name);
    return path && saveTo(*path);
}

bool PackFile::saveTo(const QString& path)
{
    m_document.interrupt();
    if (isSameFile(path, m_document.path()) && !confirmDroppingComments())
        return false;
    try {
        refuseImportedFiles({path});
        savePack(m_document.pack(), path);
    } catch (const FileError& error) {
        PlainMessage(&m_window, QMessageBox::Critical,
                     tr("The pack was not saved. Your work is still open."), error.what())
            .exec();
        return false;
    }
    m_document.markSaved(path);
    remember(path);
    emit noticed(tr("Saved %1").arg(QString::fromStdString(shownPath(path))));
    return true;
}

bool PackFile::confirmDiscard()
{
    m_document.interrupt();
    if (!m_document.isModified())
        return true;
    PlainMessage question(&m_window, QMessageBox::Warning,
                          tr("Save the changes to %1?").arg(displayName()),
                          tr("They will be lost otherwise."),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void PackFile::refuseImportedFiles(const QStringList& targets) const
{
    if (const QString file = firstSourceAmong(targets, m_document.importedFrom()); !file.isEmpty())
        throw FileError(
            tr("The pack was imported from %1, which this would replace. Choose another name.")
                .arg(shownName(file))
                .toStdString());
}

void PackFile::refuseOwnFiles(const QStringList& targets) const
{
    refuseImportedFiles(targets);
    if (!firstSourceAmong(targets, {m_document.path()}).isEmpty())
        throw FileError(tr("That is the open pack's own file. Choose another name.").toStdString());
}

QString PackFile::displayName() const
{
    if (!m_document.path().isEmpty())
        return shownName(m_document.path());
    const QString name = shortLine(m_document.pack().name).left(80);
    return name.isEmpty() ? tr("Untitled") : name;
}

QString PackFile::folder() const
{
    const QString file = m_document.path().isEmpty() ? recentFiles().value(0) : m_document.path();
    const QString above = QFileInfo(file).path();
    return file.isEmpty() || !isUnicodePath(above) ? QDir::homePath() : above;
}

QStringList PackFile::recentFiles()
{
    QStringList files = QSettings().value(recentKey).toStringList();
    std::ranges::transform(files, files.begin(), pathFromStored);
    return files;
}

void PackFile::clearRecentFiles()
{
    QSettings().remove(recentKey);
}

void PackFile::remember(const QString& path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    std::ranges::transform(files, files.begin(), storedPath);
    QSettings().setValue(recentKey, files.mid(0, mostRecentFiles));
}

} // namespace ringbrick
