#pragma once

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace ringbrick {

/// A click on the groove goes there.
class ScrubbingSlider : public QSlider {
public:
    ScrubbingSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton) {
            const int knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
            setValue(QStyle::sliderValueFromPosition(
                minimum(), maximum(), event->position().toPoint().x() - knob / 2, width() - knob));
        }
        QSlider::mousePressEvent(event);
    }
};

} // namespace ringbrick
