#include "editor/panels/dialogs.h"

#include "engine/formats/file_names.h"
#include "engine/ui/plain_message.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>

namespace ringbrick {

QDialogButtonBox* okAndCancel(QDialog& dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

std::optional<QString> withExtension(QWidget& window, const QString& path, const QString& extension)
{
    if (extension.isEmpty() || path.endsWith(u'.' + extension, Qt::CaseInsensitive))
        return path;
    QString whole = path + (path.endsWith(u'.') ? "" : ".") + extension;
    if (pathExists(whole) &&
        PlainMessage(&window, QMessageBox::Warning,
                     QCoreApplication::translate("Dialogs", "%1 already exists. Replace it?")
                         .arg(shownName(whole)),
                     QCoreApplication::translate("Dialogs", "What it holds will be lost."),
                     QMessageBox::Yes | QMessageBox::Cancel)
                .exec() != QMessageBox::Yes)
        return std::nullopt;
    return whole;
}

std::optional<QString> askWhereToSave(QWidget& window, const QString& title, const QString& filter,
                                      const QString& extension, const QString& folder,
                                      const QString& name)
{
    QFileDialog dialog(&window, title, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted
               ? withExtension(window, dialog.selectedFiles().value(0), extension)
               : std::nullopt;
}

} // namespace ringbrick
