#pragma once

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

    /// A cell of a grid over the arena's bounds.
    struct Shade {
        Vec2 center;
        double weight = 0; ///< Up to 1.
    };

    QString text;
    std::vector<int> bricks; ///< Numbered by BrickOrder, the chief one first.
    std::vector<std::vector<Vec2>> lanes;
    std::vector<Shade> shades; ///< The heaviest first.
    int cellsAcross = 1;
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
