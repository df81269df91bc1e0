#include "editor/panels/dialogs.h"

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

std::optional<QString> askWhereToSave(QWidget& window, const QString& title, const QString& filter,
                                      const QString& extension, const QString& folder,
                                      const QString& name)
{
    QFileDialog dialog(&window, title, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.selectedFiles().value(0))
                                              : std::nullopt;
}

} // namespace ringbrick
