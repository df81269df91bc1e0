#include "engine/ui/screen_fit.h"

#include <QApplication>
#include <QDialog>

namespace ringbrick {
namespace {

class DialogFitter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* object, QEvent* event) override
    {
        if (event->type() == QEvent::Show && !event->spontaneous()) {
            if (auto* dialog = qobject_cast<QDialog*>(object))
                resizeWithinScreen(*dialog, dialog->size());
        }
        return false;
    }
};

} // namespace

void fitDialogsToScreen()
{
    qApp->installEventFilter(new DialogFitter(qApp));
}

} // namespace ringbrick
