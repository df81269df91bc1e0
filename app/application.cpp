#include "app/application.h"

#include "engine/player/gl_support.h"
#include "engine/ui/language.h"
#include "engine/ui/latin_keys.h"
#include "engine/ui/screen_fit.h"

#include <QApplication>
#include <QIcon>

#include <cstdlib>

namespace ringbrick {
namespace {

QStringList& startUpMessages()
{
    static QStringList messages;
    return messages;
}

/// Qt aborts when no platform starts, and cannot be asked beforehand. Its last message is the only
/// chance to end in good order.
void leaveOnFatalMessage(QtMsgType type, const QMessageLogContext& /*context*/,
                         const QString& message)
{
    if (type != QtFatalMsg) {
        startUpMessages().append(message);
        return;
    }
    const QString reason = startUpMessages().value(0, message).trimmed();
    printMessage("no display can be opened (" + reason.toStdString() +
                 ").\nThe editor and the player need a desktop. The other commands run without "
                 "one; see ringbrick --help.");
    std::_Exit(Refused);
}

template <class Application>
std::unique_ptr<QCoreApplication> startWithPlatform(int& count, char** arguments)
{
    const QtMessageHandler usual = qInstallMessageHandler(leaveOnFatalMessage);
    auto application = std::make_unique<Application>(count, arguments);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace

std::unique_ptr<QCoreApplication> startApplication(Needs needs, char* programName)
{
    // Qt keeps these, and is not shown the real arguments, lest it take a file's name for its own
    // flag.
    static int count = 1;
    static std::array<char*, 2> arguments = {programName, nullptr};

    QCoreApplication::setApplicationName("ringbrick");
    QCoreApplication::setOrganizationName("ringbrick");
    QCoreApplication::setApplicationVersion(RINGBRICK_VERSION);
    if (needs == Needs::Nothing)
        return std::make_unique<QCoreApplication>(count, arguments.data());
    if (needs == Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would want its display.
        return startWithPlatform<QGuiApplication>(count, arguments.data());
    }
    prepareOpenGl();
    auto application = startWithPlatform<QApplication>(count, arguments.data());
    for (const QString& message : startUpMessages())
        printMessage(message.toStdString());
    applyLanguage();
    installLatinKeys();
    fitDialogsToScreen();
    QApplication::setApplicationDisplayName("Ringbrick");
    QApplication::setDesktopFileName("org.ringbrick.Ringbrick");
    QApplication::setWindowIcon(QIcon(":/icons/ringbrick.svg"));
    return application;
}

} // namespace ringbrick
