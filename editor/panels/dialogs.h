#pragma once

#include <QString>

#include <optional>

class QDialog;
class QDialogButtonBox;
class QWidget;

namespace ringbrick {

/// OK and Cancel, wired to `dialog`. The caller puts them in its layout.
QDialogButtonBox* okAndCancel(QDialog& dialog);

/// Asks where to save a file of one type, and adds `extension` to a name without any.
std::optional<QString> askWhereToSave(QWidget& window, const QString& title, const QString& filter,
                                      const QString& extension, const QString& folder,
                                      const QString& name);

} // namespace ringbrick
