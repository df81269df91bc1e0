#pragma once

#include "engine/level/kind.h"

#include <QPushButton>

namespace ringbrick {

/// Shows a colour, and lets the user choose another.
class ColorButton : public QPushButton {
    Q_OBJECT

public:
    explicit ColorButton(const QString& dialogTitle, QWidget* parent = nullptr);

    void showColor(Color color);

signals:
    void chosen(ringbrick::Color color);

private:
    Color m_color;
};

} // namespace ringbrick
