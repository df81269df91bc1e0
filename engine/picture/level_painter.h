#pragma once

#include "engine/level/pack.h"
#include "engine/picture/stacks.h"
#include "engine/picture/viewport.h"

#include <QImage>
#include <QPainterPath>

class QPainter;

namespace ringbrick {

/// Draws the parts of a level, flat. It works in pixels, so lines and marks keep their size at any
/// zoom and levels of any scale draw alike.
class LevelPainter {
public:
    /// What lies outside `visible`, in pixels, is skipped.
    LevelPainter(QPainter& painter, const Viewport& viewport, const QRectF& visible);

    void drawFloor(const LevelSettings& level);
    void drawEdges(const Arena& arena);

    /// `box` is where the block stands.
    void drawBlock(const Block& block, const Box& box, const Kind& kind);
    /// Those of the level's blocks and rings.
    void drawBricks(const PosedLevel& posed, const KindIndex& kinds, std::span<const int> blocks,
                    std::span<const int> rings, const Stacks& stacks);
    /// The paddle and the ball, as they wait for the serve.
    void drawServe(const LevelSettings& level);
    void drawBall(Vec2 center, double radius);
    /// All of the above, as the level starts.
    void drawLevel(const Level& level, const KindIndex& kinds);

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

private:
    void drawRing(const Ring& ring, const RingShape& shape, const KindIndex& kinds, double time);
    Box inPixels(const Box& box) const;
    /// `shape` is in pixels.
    QPainterPath pathOf(const ConvexShape& shape, double inset) const;
    QPainterPath sector(const RingShape& ring, double middle, double halfWidth, double inset) const;
    /// `room` is the brick's smaller size in pixels.
    void drawBrick(const QPainterPath& shape, double room, const Kind& kind);
    void drawMarks(const Box& box, const Kind& kind, const std::string& drop);

    QPainter& m_painter;
    Viewport m_viewport;
    Bounds m_visible;
    Bounds m_near; ///< The view with a margin; shapes may be cut off outside it.
};

/// The whole arena, centred in an image of `size` logical pixels.
QImage levelPicture(const Level& level, const KindIndex& kinds, QSize size, double pixelRatio = 1);

} // namespace ringbrick
