#pragma once

#include "engine/analysis/advice.h"
#include "engine/picture/posed_level.h"
#include "engine/picture/viewport.h"

#include <QColor>
#include <QString>

class QPainter;

namespace ringbrick {

/// A piece of advice, as a numbered badge that points at its subject.
struct Callout {
    static constexpr double badgeRadius = 10; ///< Pixels.
    static constexpr QColor color{0x4f, 0xe3, 0xc1};

    Advice advice;
    QString text;
    bool isPicked = false;
};

/// In pixels.
struct CalloutPlace {
    QPointF subject;
    QPointF badge;
};

/// One for each callout. No badge covers another.
std::vector<CalloutPlace> placesOf(std::span<const Callout> callouts, const Viewport& viewport,
                                   const PosedLevel& posed);

/// `number` is shown as it is.
void drawCalloutBadge(QPainter& painter, QPointF center, int number, bool isPicked);

} // namespace ringbrick
