#include "engine/ui/plain_message.h"

namespace ringbrick {

PlainMessage::PlainMessage(QWidget* parent, Icon icon, const QString& headline,
                           const QString& detail, StandardButtons buttons)
    : QMessageBox(icon, {}, {}, buttons, parent)
{
    // The informative text has no format setting of its own, so both go into the main one.
    setTextFormat(Qt::PlainText);
    setText(headline + "\n\n" + detail);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
}

} // namespace ringbrick
