#pragma once

#include "engine/level/arena.h"
#include "engine/picture/viewport.h"

#include <QImage>

class QPainter;

namespace ringbrick {

/// A faint picture under a level's bricks. It is the editor's own, and no pack holds it.
struct Tracing {
    QImage picture; ///< Null for none.
    double opacity = 0.4;
    double size = 1; ///< 1 when it just fits the arena.
    Vec2 offset;     ///< From the arena's centre, in shares of the arena's width and height.

    /// It keeps no more pixels than a screen could show.
    static Tracing of(const QImage& picture);

    Bounds boundsIn(const Arena& arena) const;
    void draw(QPainter& painter, const Viewport& viewport, const Arena& arena) const;
};

} // namespace ringbrick
