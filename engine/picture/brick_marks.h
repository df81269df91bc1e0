#pragma once

#include "engine/geometry/convex_shape.h"
#include "engine/level/kind.h"

#include <QPointF>
#include <QSizeF>

class QPainter;

namespace ringbrick {

/// Draws, in a row about `center`, what a brick's colour does not tell: a number for its hits or a
/// cross for indestructible, a star for explosive, an open eye struck through for hidden, a plus
/// for regenerating, and a badge for its drop. `room` is the brick's length and thickness in
/// pixels.
void drawBrickMarks(QPainter& painter, QPointF center, QSizeF room, const Kind& kind,
                    const std::string& drop);
/// Likewise, well within a shape that is given in pixels.
void drawBrickMarks(QPainter& painter, const ConvexShape& shape, const Kind& kind,
                    const std::string& drop);

} // namespace ringbrick
