#include "editor/panels/color_button.h"

#include "editor/panels/icons.h"
#include "engine/picture/qt_geometry.h"

#include <QColorDialog>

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
    setIcon(kindIcon({.color = color}));
    setText(toQt(colorText(color)));
}

} // namespace ringbrick
