#include "engine/player/chrome.h"

#include "engine/picture/board_colors.h"

#include <QAbstractButton>
#include <QLabel>

namespace ringbrick {

void fillDark(QWidget& widget)
{
    QPalette palette(boardColors::floor.lighter(140), boardColors::surround);
    palette.setColor(QPalette::Base, boardColors::floor);
    palette.setColor(QPalette::Highlight, boardColors::accent.darker(150));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, boardColors::quietText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, boardColors::text);
    widget.setPalette(palette);
    widget.setAutoFillBackground(true);
}

QLabel* makeLabel(const QColor& color, double size, QFont::Weight weight)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * size);
    font.setWeight(weight);
    label->setFont(font);
    QPalette palette;
    palette.setColor(QPalette::WindowText, color);
    label->setPalette(palette);
    return label;
}

void styleButton(QAbstractButton& button, ButtonLook look)
{
    const bool isPrimary = look == ButtonLook::Primary;
    const QColor face = isPrimary ? boardColors::accent : boardColors::floor.lighter(135);
    const QColor ink = look == ButtonLook::Quiet ? boardColors::quietText : boardColors::text;
    button.setStyleSheet(
        QString("QAbstractButton { color: %1; background: %2; border: 2px solid transparent; "
                "border-radius: 6px; padding: %3; }"
                "QAbstractButton:hover { background: %4; }"
                "QAbstractButton:focus { border-color: white; }"
                "QAbstractButton:checked, QAbstractButton:pressed { color: %5; background: %6; }"
                "QAbstractButton:disabled { color: %7; }"
                "QAbstractButton::menu-indicator { image: none; width: 0; }")
            .arg((isPrimary ? boardColors::surround : ink).name(),
                 look == ButtonLook::Quiet ? "transparent" : face.name(),
                 look == ButtonLook::Quiet ? "2px 3px" : "7px 14px", face.lighter(120).name(),
                 boardColors::surround.name(), boardColors::accent.name(),
                 boardColors::wall.name()));
}

} // namespace ringbrick
