#include "engine/ui/latin_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <array>

namespace ringbrick {

namespace {

/// The US key at a place on the keyboard; 0 where there is none.
int keyAtPlace(quint32 scanCode)
{
    struct Row {
        int firstCode; ///< In the PC's own numbering.
        QLatin1String keys;
    };
    constexpr std::array rows{
        Row{2, QLatin1String("1234567890")}, Row{16, QLatin1String("QWERTYUIOP[]")},
        Row{30, QLatin1String("ASDFGHJKL")}, Row{44, QLatin1String("ZXCVBNM")}};
    const QString platform = QGuiApplication::platformName();
    const bool countsFromEight = platform == "xcb" || platform.startsWith("wayland");
    if (!countsFromEight && platform != "windows")
        return 0;
    for (const Row& row : rows) {
        const int column = static_cast<int>(scanCode) - (countsFromEight ? 8 : 0) - row.firstCode;
        if (column >= 0 && column < row.keys.size())
            return row.keys[column].unicode();
    }
    return 0;
}

/// 0 when the key is usable as it is.
int latinKeyFor(const QKeyEvent& event)
{
    const int key = keyAtPlace(event.nativeScanCode());
    if (key == event.key() || event.key() >= Qt::Key_Escape)
        return 0;
    if (QChar::isDigit(key))
        return event.modifiers() & (Qt::ShiftModifier | Qt::GroupSwitchModifier) ? 0 : key;
    const QChar::Script script = QChar::script(event.key());
    return script == QChar::Script_Latin || script == QChar::Script_Common ? 0 : key;
}

/// A window gets a key only when no shortcut has taken it.
class LatinKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) ||
            !receiver->isWindowType() || !event->spontaneous())
            return false;
        const auto& typed = static_cast<QKeyEvent&>(*event);
        const int key = latinKeyFor(typed);
        if (key == 0)
            return false;
        // Qt tries the shortcuts again for a key that the program sends.
        QKeyEvent latin(typed.type(), key, typed.modifiers(), typed.text(), typed.isAutoRepeat(),
                        typed.count());
        QCoreApplication::sendEvent(receiver, &latin);
        return true;
    }
};

} // namespace

void installLatinKeys()
{
    qApp->installEventFilter(new LatinKeys(qApp));
}

} // namespace ringbrick
