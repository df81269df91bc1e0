#include "editor/panels/color_button.h"

#include "engine/picture/qt_geometry.h"

#include <QColorDialog>
#include <QPainter>

namespace ringbrick {

ColorButton::ColorButton(const QString& dialogTitle, QWidget* parent) : QPushButton(parent)
{
    setAutoDefault(false);
    connect(this, &QPushButton::clicked, this, [this, dialogTitle] {
        if (const QColor color = QColorDialog::getColor(toQt(m_color), window(), dialogTitle);
            color.isValid())
            emit chosen(fromQt(color));
    });
}

void ColorButton::showColor(Color color)
{
    m_color = color;
    QPixmap swatch(iconSize());
    swatch.fill(toQt(color));
    QPainter painter(&swatch);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
    painter.end();
    setIcon(swatch);
    setText(toQt(colorText(color)));
}

} // namespace ringbrick
