#pragma once

#include <QMessageBox>

namespace ringbrick {

/// A message box that takes both texts as they are, never as markup: they quote users' files.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon icon, const QString& headline, const QString& detail,
                 StandardButtons buttons = Ok);
};

} // namespace ringbrick
