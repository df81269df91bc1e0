#include "tests/support/windows.h"

#include "engine/ui/language.h"

#include <QSettings>
#include <QTest>
#include <QWidget>

namespace ringbrick::test {

FreshHome::FreshHome()
{
    QCoreApplication::setOrganizationName("ringbrick-test");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, filePath("settings"));
    qputenv("XDG_STATE_HOME", filePath("state").toLocal8Bit());
    qputenv("XDG_DATA_HOME", filePath("data").toLocal8Bit());
    // So that no test is heard on a developer's speakers.
    qputenv("PULSE_SERVER", "unix:" + filePath("no-sound").toLocal8Bit());
    applyLanguage();
}

void showAndFocus(QWidget& window)
{
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not get the keyboard");
}

} // namespace ringbrick::test
