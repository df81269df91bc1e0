#include "editor/window/exporter.h"

#include "editor/panels/level_list_model.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/player/messages.h"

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
}

std::vector<Exporter::Choice> Exporter::choices()
{
    std::vector<Choice> all;
    for (const Format& format : formats()) {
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

void Exporter::exportLevel()
{
    m_document.interrupt();
    const std::vector<Choice> all = choices();
    QStringList filters;
    for (const Choice& choice : all)
        filters.append(QString("%1 (*.%2)").arg(choice.label, choice.format->extension));
    const auto choiceFor = [&](const QString& filter) {
        return static_cast<int>(std::max<qsizetype>(filters.indexOf(filter), 0));
    };

    QFileDialog dialog(&m_window, tr("Export Level"), folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.at(m_lastChoice));
    dialog.setDefaultSuffix(all[m_lastChoice].format->extension);
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(all[choiceFor(filter)].format->extension);
    });
    const QString stem = safeFileName(levelTitle(m_document.pack(), m_document.levelIndex()));
    dialog.selectFile((stem.isEmpty() ? tr("level") : stem) + u'.' + dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return;

    const QString path = dialog.selectedFiles().value(0);
    m_lastChoice = choiceFor(dialog.selectedNameFilter());
    // An extension that the user typed says more than the list does.
    if (const Format* named = formatForExtensionOf(path);
        named && named != all[m_lastChoice].format)
        m_lastChoice =
            static_cast<int>(std::ranges::find(all, named, &Choice::format) - all.begin());
    m_lastFolder = QFileInfo(path).absolutePath();
    write({path, all[m_lastChoice], m_document.levelIndex()});
}

void Exporter::exportAllLevels()
{
    m_document.interrupt();
    const std::vector<Choice> all = choices();
    QStringList labels;
    for (const Choice& choice : all) {
        if (choice.format->writeLevel)
            labels.append(choice.label);
    }
    bool accepted = false;
    const QString label = QInputDialog::getItem(
        &m_window, tr("Export All Levels"), tr("Each level becomes a file of this format:"), labels,
        m_lastChoice < labels.size() ? m_lastChoice : 0, false, &accepted);
    const QString path = accepted ? QFileDialog::getExistingDirectory(
                                        &m_window, tr("Export All Levels to Folder"), folder())
                                  : QString();
    if (path.isEmpty())
        return;
    m_lastChoice = static_cast<int>(labels.indexOf(label));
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
    if (QFileInfo::exists(target.path) && QFileInfo(target.path) == QFileInfo(m_document.path())) {
        PlainMessage(&m_window, QMessageBox::Warning, tr("Nothing was exported."),
                     tr("That is the open pack's own file. Choose another name."))
            .exec();
        return;
    }

    const Pack& pack = m_document.pack();
    try {
        exportPack(target.level ? pack.only(*target.level) : pack, target.path,
                   *target.choice.format, target.choice.options);
        emit exported(target.path);
        m_last = Target(target);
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
