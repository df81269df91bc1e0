#pragma once

#include "engine/geometry/convex_shape.h"
#include "engine/level/own_items.h"

#include <QPointF>
#include <QSizeF>

class QPainter;

namespace ringbrick {

/// What marks must know beyond a brick's kind and drop.
struct MarkSetting {
    const OwnItems* items = nullptr;
    std::optional<Color> ground; ///< That they stand on, if it is not the kind's colour.
    bool isOnPicture = false;
    int pair = -1; ///< Of a portal.
};

/// Draws, in a row about `center`, what a brick's colour does not tell: a number for its hits or a
/// cross for indestructible, a star for explosive, an open eye struck through for hidden, a plus
/// for regenerating, its traitSymbolsOf(), a letter for a portal's pair, and a badge for its drop.
/// `room` is the brick's length and thickness in pixels.
void drawBrickMarks(QPainter& painter, QPointF center, QSizeF room, const Kind& kind,
                    const std::string& drop, const MarkSetting& setting = {});
/// Likewise, well within a shape that is given in pixels.
void drawBrickMarks(QPainter& painter, const ConvexShape& shape, const Kind& kind,
                    const std::string& drop, const MarkSetting& setting = {});

} // namespace ringbrick
