#include "engine/player/chrome.h"

#include "engine/picture/board_colors.h"

#include <QAbstractButton>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace ringbrick {

namespace {

class ElidingLabel : public QLabel {
public:
    ElidingLabel() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStringList lines = text().split(u'\n');
        for (QString& line : lines)
            line = fontMetrics().elidedText(line, Qt::ElideRight, width());
        QPainter(this).drawText(rect(), alignment().toInt(), lines.join(u'\n'));
    }
};

QLabel* styled(QLabel* label, const QColor& color, double size, QFont::Weight weight)
{
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * size);
    font.setWeight(weight);
    label->setFont(font);
    setInk(*label, color);
    return label;
}

} // namespace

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
    return styled(new QLabel, color, size, weight);
}

QLabel* makeEliding(const QColor& color, double size, QFont::Weight weight)
{
    return styled(new ElidingLabel, color, size, weight);
}

void setInk(QLabel& label, const QColor& color)
{
    QPalette palette;
    palette.setColor(QPalette::WindowText, color);
    label.setPalette(palette);
}

void styleMenu(QMenu& menu)
{
    fillDark(menu);
    menu.setStyleSheet(
        QString("QMenu { background: %1; color: %2; border: 1px solid %3; padding: 4px; }"
                "QMenu::item { padding: 5px 16px 5px 10px; border-radius: 4px; }"
                "QMenu::item:selected { background: %3; } QMenu::indicator { left: 5px; }"
                "QMenu::separator { height: 1px; background: %3; margin: 4px; }"
                "QLabel { color: %2; }")
            .arg(boardColors::floor.name(), boardColors::text.name(),
                 boardColors::wall.darker(130).name()));
}

void styleScrollBar(QScrollBar& bar)
{
    bar.setStyleSheet(
        QString("QScrollBar { background: %1; width: 10px; }"
                "QScrollBar::handle { background: %2; border-radius: 5px; min-height: 30px; }"
                "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
                "QScrollBar::add-page, QScrollBar::sub-page { background: none; }")
            .arg(boardColors::surround.name(), boardColors::wall.darker(140).name()));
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
