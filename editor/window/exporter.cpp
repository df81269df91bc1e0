#include "editor/window/exporter.h"

#include "editor/panels/dialogs.h"
#include "editor/panels/level_list_model.h"
#include "editor/window/progress.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/ui/plain_message.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>

namespace ringbrick {

Exporter::Exporter(Document& document, const PackFile& file, QWidget& window)
    : m_document(document), m_file(file), m_window(window)
{
    // A level's number may mean another level from then on.
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.levelList && m_last && (m_last->level || m_document.pack().levels.size() == 1))
            m_last.reset();
    });
    connect(&document, &Document::packReset, this, [this] { m_last.reset(); });
    connect(&file, &PackFile::reloaded, this, [this] {
        if (m_last && m_last->level)
            m_last.reset();
    });
}

std::vector<Exporter::Choice> Exporter::choices()
{
    std::vector<Choice> all;
    for (const Format& format : formats()) {
        if (!format.writes())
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
    if (named != all.begin() + end && named->format != all[m_lastChoice].format)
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
    if (all[m_lastChoice].format->writePack) {
        if (const auto file = askForFile(tr("Export All Levels"),
                                         QFileInfo(m_file.displayName()).completeBaseName(),
                                         m_lastChoice, m_lastChoice + 1))
            write({*file, all[m_lastChoice]});
        return;
    }
    const QString path =
        QFileDialog::getExistingDirectory(&m_window, tr("Export All Levels to Folder"), folder());
    if (path.isEmpty())
        return;
    m_lastFolder = path;
    if (confirmReplacing(exportTargets(m_document.pack(), path, *all[m_lastChoice].format)))
        write({path, all[m_lastChoice]});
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
        if (options.lossy &&
            showSummary(m_window,
                        tr("This format cannot hold every brick as it is. Export anyway?"),
                        rehearsal.summary(), true) != QMessageBox::Yes)
            return;
        Warnings summary;
        runWithProgress(m_window, tr("Exporting…"), [&](Conversion& conversion) {
            exportPack(pack, target.path, format, options, conversion);
            summary = conversion.summary();
        });
        emit exported(target.path);
        m_last = Target(target);
        // Not again what the question has told, or the last export.
        const Warnings told = options.lossy ? rehearsal.summary() : Warnings();
        std::erase_if(summary,
                      [&](const std::string& line) { return std::ranges::count(told, line) > 0; });
        if (std::exchange(m_lastSummary, summary) != summary && !summary.empty())
            showSummary(m_window, tr("The export is written. Not all carries over as it is:"),
                        summary);
    } catch (const Cancelled&) {
        emit cancelled();
    } catch (const FileError& error) {
        PlainMessage(&m_window, QMessageBox::Critical, tr("The export failed."), error.what())
            .exec();
    }
}

QString Exporter::folder() const
{
    return m_lastFolder.isEmpty() ? m_file.folder() : m_lastFolder;
}

} // namespace ringbrick
