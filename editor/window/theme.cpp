#include "editor/window/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStyle>

namespace ringbrick {
namespace {

/// Both the setting's key, and the application's property that says what is applied.
constexpr auto themeKey = "theme";

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text,
                   const QColor& quietText)
{
    QPalette palette(window.lighter(104), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, QColor(0x2f, 0x7f, 0xc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link,
                     base.lightness() < 128 ? QColor(0x6c, 0xc4, 0xff) : QColor(0x12, 0x62, 0xb0));
    palette.setColor(QPalette::PlaceholderText, quietText);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, quietText);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Light,
                     window); // No etched look to disabled text.
    palette.setColor(QPalette::Disabled, QPalette::Highlight, quietText);
    return palette;
}

void apply(const QString& name)
{
    static const QString systemStyle = QApplication::style()->name();
    if (name == chosenTheme())
        return;
    qApp->setProperty(themeKey, name);
    // Of the styles, only Fusion follows a palette everywhere.
    QApplication::setStyle(name == "system" ? systemStyle : "Fusion");
    if (name == "dark")
        QApplication::setPalette(paletteOf(QColor(0x37, 0x3c, 0x47), QColor(0x1c, 0x1f, 0x26),
                                           QColor(0xe4, 0xe7, 0xed), QColor(0x7d, 0x84, 0x92)));
    else if (name == "light")
        QApplication::setPalette(paletteOf(QColor(0xef, 0xf0, 0xf2), Qt::white,
                                           QColor(0x1b, 0x1e, 0x24), QColor(0x9a, 0x9e, 0xa6)));
    else
        QApplication::setPalette(QPalette());
}

} // namespace

QString chosenTheme()
{
    const QString name = qApp->property(themeKey).toString();
    return name.isEmpty() ? "system" : name;
}

void chooseTheme(const QString& name)
{
    QSettings().setValue(themeKey, name);
    apply(name);
}

void applyRememberedTheme()
{
    const QString name = QSettings().value(themeKey).toString();
    apply(name == "dark" || name == "light" ? name : "system");
}

} // namespace ringbrick
