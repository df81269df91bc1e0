#include "editor/window/exporter.h"

#include "editor/insight/alike_in_play.h"
#include "editor/insight/win_watch.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/level_list_model.h"
#include "editor/window/progress.h"
#include "engine/formats/file_io.h"
#include "engine/formats/for_browser.h"
#include "engine/formats/pack_files.h"
#include "engine/ui/plain_message.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QScopedValueRollback>

namespace ringbrick {
namespace {

bool agreesToLoss(QWidget& window, const Conversion& conversion)
{
    return !conversion.losesBricks() ||
           showSummary(window,
                       Exporter::tr("This format cannot hold every brick as it is. Export anyway?"),
                       conversion.summary(), true) == QMessageBox::Yes;
}

void showFailure(QWidget& window, const FileError& error)
{
    PlainMessage(&window, QMessageBox::Critical, Exporter::tr("The export failed."), error.what())
        .exec();
}

} // namespace

Exporter::Exporter(Document& document, const PackFile& file, WinWatch& wins, QWidget& window)
    : m_document(document), m_file(file), m_wins(wins), m_window(window)
{
    // A level's number may mean another level from then on.
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.levelList && m_last && (m_last->level || m_document.pack().levels.size() == 1))
            m_last.reset();
    });
    connect(&document, &Document::packReset, this, [this] {
        m_last.reset();
        const QString source = m_document.importedFrom().value(0);
        m_gameFile = !source.isEmpty() && isGamesOwnText(source) ? source : QString();
        m_gameDigest = m_gameFile.isEmpty() ? QByteArray() : fileDigest(m_gameFile);
        m_mayRewrite = false;
    });
    connect(&file, &PackFile::reloaded, this, [this] {
        if (m_last && m_last->level)
            m_last.reset();
    });
}

std::vector<Exporter::Choice> Exporter::choices()
{
    std::vector<Choice> all;
    for (const Format& format : formats()) {
        if (!format.writes() || format.isFolder())
            continue;
        const QString label = QCoreApplication::translate("Format", format.label);
        all.push_back({label, &format});
        if (format.hasUnitScale)
            all.push_back(
                {tr("%1, unit scale with y up").arg(label), &format, {Coordinates::UnitScale}});
    }
    std::ranges::stable_partition(
        all, [](const Choice& choice) { return choice.format->writeLevel != nullptr; });
    return all;
}

std::optional<QString> Exporter::askForFile(const QString& title, const QString& name, int first,
                                            int end)
{
    const std::vector<Choice> all = choices();
    QStringList filters;
    for (const Choice& choice : all) {
        const QString extension = choice.format->extension;
        filters.append(
            QString("%1 (%2)").arg(choice.label, extension.isEmpty() ? "*" : "*." + extension));
    }
    const auto choiceFor = [&](const QString& filter) {
        return std::max(static_cast<int>(filters.indexOf(filter)), first);
    };
    const int usual = std::clamp(m_lastChoice, first, end - 1);

    QFileDialog dialog(&m_window, title, folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters.mid(first, end - first));
    dialog.selectNameFilter(filters.at(usual));
    dialog.setDefaultSuffix(all[usual].format->extension);
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(all[choiceFor(filter)].format->extension);
    });
    const QString stem = safeFileName(name);
    dialog.selectFile((stem.isEmpty() ? tr("level") : stem) +
                      (dialog.defaultSuffix().isEmpty() ? "" : ".") + dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    QString path = dialog.selectedFiles().value(0);
    m_lastChoice = choiceFor(dialog.selectedNameFilter());
    // An extension that the user typed says more than the list does.
    const auto named = std::ranges::find(all.begin() + first, all.begin() + end,
                                         formatForExtensionOf(path), &Choice::format);
    if (named != all.begin() + end &&
        std::string_view(named->format->extension) != all[m_lastChoice].format->extension)
        m_lastChoice = static_cast<int>(named - all.begin());
    m_lastFolder = QFileInfo(path).absolutePath();
    const Format& format = *all[m_lastChoice].format;
    const bool isKnownEnding =
        formatForExtensionOf(path) || QDir::match(format.otherPatterns, shownName(path));
    return isKnownEnding ? path : withExtension(m_window, path, format.extension);
}

void Exporter::exportLevel()
{
    m_document.interrupt();
    const std::vector<Choice> all = choices();
    if (const auto path =
            askForFile(tr("Export Level"), levelTitle(m_document.pack(), m_document.levelIndex()),
                       0, static_cast<int>(all.size())))
        write({*path, all[m_lastChoice], m_document.levelIndex()});
}

void Exporter::exportAllLevels()
{
    m_document.interrupt();
    const std::vector<Choice> all = choices();
    QStringList labels;
    for (const Choice& choice : all)
        labels.append((choice.format->writeLevel ? tr("%1: a file per level") : tr("%1: one file"))
                          .arg(choice.label));
    bool accepted = false;
    const QString label = QInputDialog::getItem(&m_window, tr("Export All Levels"), tr("Format:"),
                                                labels, m_lastChoice, false, &accepted);
    if (!accepted)
        return;
    m_lastChoice = static_cast<int>(labels.indexOf(label));
    if (all[m_lastChoice].format->writePack)
        exportAsOneFile(tr("Export All Levels"), m_lastChoice);
    else
        exportToFolder(tr("Export All Levels to Folder"), all[m_lastChoice]);
}

void Exporter::exportIntoGame()
{
    m_document.interrupt();
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Export into Game's File"),
                                                      m_document.importedFrom().value(0, folder()));
    if (!path.isEmpty())
        writeIntoGame(path);
}

bool Exporter::confirmRewriting(const QString& path, const QByteArray& digest)
{
    const bool isKnown = !m_gameFile.isEmpty() && isSameFile(path, m_gameFile);
    if (isKnown && m_mayRewrite && digest == m_gameDigest)
        return true;
    const bool hasChanged = isKnown && digest != m_gameDigest;
    PlainMessage question(&m_window, hasChanged ? QMessageBox::Warning : QMessageBox::Question,
                          tr("Write the levels into %1?").arg(shownName(path)),
                          hasChanged
                              ? tr("Another program has changed that file. Its levels will be "
                                   "replaced by these, and the rest of it stays as it is now.")
                              : tr("Its levels will be replaced by these, and the rest of it stays "
                                   "as it is. Export Again will then write there without asking."),
                          QMessageBox::Yes | QMessageBox::Cancel);
    question.button(QMessageBox::Yes)->setText(tr("&Write"));
    return question.exec() == QMessageBox::Yes;
}

void Exporter::writeIntoGame(const QString& path)
{
    try {
        const QByteArray digest = fileDigest(path);
        QByteArray bytes;
        Conversion result;
        runWithProgress(m_window, tr("Exporting…"),
                        [&, pack = m_document.pack()](Conversion& conversion) {
                            bytes = bytesLike(pack, path, {}, conversion);
                            result = conversion;
                        });
        if (!confirmRewriting(path, digest) || !agreesToLoss(m_window, result))
            return;
        // The questions may have stood for long.
        if (fileDigest(path) != digest)
            throw FileError(
                tr("%1 was changed meanwhile. Export again.").arg(shownName(path)).toStdString());
        writeFile(path, bytes);
        m_last.reset();
        m_gameFile = path;
        m_gameDigest = fileDigest(path);
        m_mayRewrite = true;
        emit exported(path);
        tellOnce(tr("The levels are written. Please note:"), result.summary(),
                 result.losesBricks() ? result.summary() : Warnings());
    } catch (const Cancelled&) {
        emit cancelled();
    } catch (const FileError& error) {
        showFailure(m_window, error);
    }
}

void Exporter::exportWebPage()
{
    m_document.interrupt();
    const std::vector<Choice> all = choices();
    // Export Level goes on offering what it last did.
    const QScopedValueRollback usual(m_lastChoice);
    exportAsOneFile(tr("Export as Web Page"),
                    static_cast<int>(std::ranges::find(all, formatWithId("html"), &Choice::format) -
                                     all.begin()));
}

void Exporter::exportLibrary()
{
    m_document.interrupt();
    exportToFolder(tr("Export as JavaScript Library to Folder"), {.format = formatWithId("web")});
}

void Exporter::playInBrowser()
{
    m_document.interrupt();
    if (!m_pageFolder || !pathExists(m_pageFolder->path()))
        m_pageFolder.emplace();
    const QString page = m_pageFolder->filePath("playtest.html");
    QUrl url = QUrl::fromLocalFile(page);
    url.setFragment(QString("level=%1").arg(m_document.levelIndex() + 1));
    try {
        if (!m_pageFolder->isValid())
            throw FileError(m_pageFolder->errorString().toStdString());
        // Some desktops drop the fragment of a file's URL, so the page knows the level too.
        Conversion conversion;
        exportPack(m_document.pack(), page, webPageFormat(),
                   {.openingLevel = m_document.levelIndex()}, conversion);
        if (!QDesktopServices::openUrl(url))
            throw FileError(
                tr("No browser could be started. The page is %1").arg(page).toStdString());
        noteUnwonLevels();
    } catch (const FileError& error) {
        PlainMessage(&m_window, QMessageBox::Critical,
                     tr("The pack cannot be played in a browser."), error.what())
            .exec();
    }
}

void Exporter::exportAsOneFile(const QString& title, int choice)
{
    if (const auto file = askForFile(title, QFileInfo(m_file.displayName()).completeBaseName(),
                                     choice, choice + 1))
        write({*file, choices()[choice]});
}

void Exporter::exportToFolder(const QString& title, const Choice& choice)
{
    const QString path = QFileDialog::getExistingDirectory(&m_window, title, folder());
    if (path.isEmpty())
        return;
    m_lastFolder = path;
    const QStringList files = exportTargets(m_document.pack(), path, *choice.format);
    // Files that are not from an earlier export are refused anyway.
    const bool replacesNone = choice.format->isFolder() && !QFileInfo::exists(files.first());
    if (replacesNone || confirmReplacing(files))
        write({path, choice});
}

bool Exporter::confirmReplacing(const QStringList& files)
{
    const auto existing =
        std::ranges::count_if(files, [](const QString& file) { return QFileInfo::exists(file); });
    return existing == 0 ||
           PlainMessage(
               &m_window, QMessageBox::Warning, tr("Replace the files?"),
               tr("The folder already has %1 of the %2 files.").arg(existing).arg(files.size()),
               QMessageBox::Yes | QMessageBox::Cancel)
                   .exec() == QMessageBox::Yes;
}

void Exporter::repeat()
{
    m_document.interrupt();
    // One level's file must not quietly become another level.
    if (m_last && m_last->level.value_or(m_document.levelIndex()) == m_document.levelIndex())
        write(*m_last);
    else if (!m_last && !m_gameFile.isEmpty())
        writeIntoGame(QString(m_gameFile));
    else
        exportLevel();
}

void Exporter::write(const Target& target)
{
    const Pack pack = target.level ? m_document.pack().only(*target.level) : m_document.pack();
    const Format& format = *target.choice.format;
    ExportOptions options = target.choice.options;
    try {
        m_file.refuseOwnFiles(exportTargets(pack, target.path, format));
        const Conversion rehearsal = rehearseExport(pack, format);
        options.lossy = rehearsal.losesBricks();
        if (!agreesToLoss(m_window, rehearsal))
            return;
        Warnings summary;
        runWithProgress(m_window, tr("Exporting…"), [&](Conversion& conversion) {
            exportPack(pack, target.path, format, options, conversion);
            summary = conversion.summary();
        });
        emit exported(target.path);
        m_last = Target(target);
        m_mayRewrite = false;
        const Warnings unwon =
            isForBrowser(format) ? unwonLevels(pack, target.level.value_or(0)) : Warnings();
        summary.insert(summary.end(), unwon.begin(), unwon.end());
        tellOnce(unwon.empty() ? tr("The export is written. Not all carries over as it is:")
                               : tr("The export is written, but players may get stuck in it:"),
                 summary, options.lossy ? rehearsal.summary() : Warnings());
    } catch (const Cancelled&) {
        emit cancelled();
    } catch (const FileError& error) {
        showFailure(m_window, error);
    }
}

Warnings Exporter::unwonLevels(const Pack& pack, int first)
{
    const int count = static_cast<int>(pack.levels.size());
    std::vector<WinSearch> searches;
    searches.reserve(count);
    for (int level = 0; level < count; ++level)
        searches.push_back(m_wins.searchOf(first + level));
    try {
        runWithProgress(
            m_window, tr("Bots are trying to win the levels…"), [&](Conversion& conversion) {
                findWins(pack, searches, [&, due = QDeadlineTimer(patienceOfExport)](double share) {
                    return conversion.onProgress(share) && !due.hasExpired();
                });
            });
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): what was found so far is told.
    }
    Warnings lines;
    int untried = 0;
    const Pack& now = m_document.pack();
    for (int level = 0; level < count; ++level) {
        // The file may have been reloaded meanwhile.
        const int index = first + level;
        if (index < std::ssize(now.levels) &&
            areAlikeInPlay(pack, pack.levels[level], now, now.levels[index]))
            m_wins.adopt(index, searches[level]);
        const QString name = QString::fromStdString(pack.levels[level].name).simplified();
        if (searches[level].games() == 0)
            ++untried;
        else if (!searches[level].win())
            lines.push_back((name.isEmpty()
                                 ? tr("No bot has won level %1.").arg(index + 1)
                                 : tr("No bot has won level %1, “%2”.").arg(index + 1).arg(name))
                                .toStdString());
    }
    if (untried > 0)
        lines.push_back(
            tr("The bots have yet to try %Ln level(s).", nullptr, untried).toStdString());
    return lines;
}

void Exporter::noteUnwonLevels()
{
    int unwon = 0;
    for (int level = 0; level < std::ssize(m_document.pack().levels); ++level) {
        const WinSearch search = m_wins.searchOf(level);
        unwon += search.isOver() && !search.win() ? 1 : 0;
    }
    if (unwon > 0)
        emit noticed(tr("The page has %Ln level(s) that no bot has won.", nullptr, unwon));
}

void Exporter::tellOnce(const QString& headline, Warnings summary, const Warnings& told)
{
    std::erase_if(summary,
                  [&](const std::string& line) { return std::ranges::count(told, line) > 0; });
    if (std::exchange(m_lastSummary, summary) != summary && !summary.empty())
        showSummary(m_window, headline, summary);
}

QString Exporter::folder() const
{
    return m_lastFolder.isEmpty() ? m_file.folder() : m_lastFolder;
}

} // namespace ringbrick
