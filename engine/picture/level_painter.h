#pragma once

#include "engine/level/pack.h"
#include "engine/picture/stacks.h"
#include "engine/picture/viewport.h"

#include <QPainterPath>

class QPainter;

namespace ringbrick {

/// Gives the outlines of a level's parts. It works in pixels, so lines keep their size at any zoom
/// and levels of any scale draw alike. BoardPainter draws the parts themselves.
class LevelPainter {
public:
    /// Has `painter` smooth its edges. What lies outside `visible`, in pixels, is skipped.
    LevelPainter(QPainter& painter, const Viewport& viewport, const QRectF& visible);

    // Outlines in pixels, drawn in by `inset` pixels on every side.
    QPainterPath outline(const Arena& arena) const;
    QPainterPath outline(const Box& box, double inset = 0) const;
    /// `box` is where the block stands.
    QPainterPath outline(const Block& block, const Box& box, double inset = 0) const;
    QPainterPath outline(const RingShape& ring, int slot, double time, double inset = 0) const;
    /// Empty when the brick is out of view.
    QPainterPath outline(const PosedLevel& posed, BrickRef brick, double inset) const;
    QPainterPath bandOutline(const RingShape& ring) const;

    bool isVisible(const Bounds& bounds) const { return m_visible.touches(bounds); }

protected:
    const Viewport& viewport() const { return m_viewport; }
    /// In pixels.
    QRectF visibleArea() const { return m_viewport.toScreen(m_visible); }
    Box inPixels(const Box& box) const;
    /// `shape` is in pixels.
    QPainterPath pathOf(const ConvexShape& shape, double inset) const;
    QPainterPath circle(Vec2 center, double radius) const;

private:
    QPainterPath sector(const RingShape& ring, double middle, double halfWidth, double inset) const;

    Viewport m_viewport;
    Bounds m_visible;
    Bounds m_near; ///< The view with a margin; shapes may be cut off outside it.
};

} // namespace ringbrick
