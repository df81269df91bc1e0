#include "editor/window/recovery_offer.h"

#include "editor/document/recovery.h"
#include "engine/formats/file_names.h"
#include "engine/ui/captions.h"
#include "engine/ui/plain_message.h"

#include <QDir>
#include <QPushButton>

namespace ringbrick {
namespace {

QString described(const Recovery::Leftover& leftover)
{
    const QString packName = shortLine(leftover.pack->name).left(80);
    const QString unfiled = packName.isEmpty() ? Recovery::tr("An untitled pack") : packName;
    return Recovery::tr("%1\nLast changed %2")
        .arg(leftover.originalPath.isEmpty()
                 ? unfiled
                 : QString::fromStdString(shownPath(leftover.originalPath)),
             QLocale().toString(leftover.written, QLocale::ShortFormat));
}

} // namespace

bool offerRecovery(QWidget& window, Recovery& recovery,
                   const std::function<void(const QString&)>& notify)
{
    const std::vector<Recovery::Leftover> leftovers = Recovery::leftovers();
    for (const Recovery::Leftover& leftover : leftovers) {
        if (!leftover.pack) {
            notify(Recovery::tr("A damaged recovery file was set aside as %1")
                       .arg(QDir::toNativeSeparators(Recovery::setAside(leftover))));
            continue;
        }
        PlainMessage question(&window, QMessageBox::Question,
                              Recovery::tr("Ringbrick closed with unsaved work. Restore it?"),
                              described(leftover), QMessageBox::Discard);
        QPushButton* restore =
            question.addButton(Recovery::tr("&Restore"), QMessageBox::AcceptRole);
        question.setEscapeButton(
            question.addButton(Recovery::tr("&Later"), QMessageBox::RejectRole));
        question.setDefaultButton(restore);
        question.exec();
        if (question.clickedButton() == restore) {
            recovery.restore(leftover);
            break;
        }
        if (question.clickedButton() == question.button(QMessageBox::Discard))
            Recovery::discard(leftover);
    }
    return !leftovers.empty();
}

} // namespace ringbrick
