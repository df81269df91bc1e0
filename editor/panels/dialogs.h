#pragma once

#include <QString>

#include <optional>

class QDialog;
class QDialogButtonBox;
class QWidget;

namespace ringbrick {

/// OK and Cancel, wired to `dialog`. The caller puts them in its layout.
QDialogButtonBox* okAndCancel(QDialog& dialog);

/// A save dialog takes any dot in a name for an extension, so this adds `extension` unless the name
/// ends in it. Nothing when that is another file, and the user does not want it replaced.
std::optional<QString> withExtension(QWidget& window, const QString& path,
                                     const QString& extension);

/// Asks where to save a file of one type, whose name then ends in `extension`.
std::optional<QString> askWhereToSave(QWidget& window, const QString& title, const QString& filter,
                                      const QString& extension, const QString& folder,
                                      const QString& name);

} // namespace ringbrick
