#pragma once

#include "editor/tools/track.h"
#include "engine/picture/level_painter.h"

namespace ringbrick {

/// Draws how the level's groups move: a faint track for each, and ghosts for the selected one.
class MotionPainter {
public:
    MotionPainter(QPainter& painter, const Viewport& viewport, const LevelPainter& parts,
                  const ToolContext& context);

    void draw();

private:
    void drawTrack(const Track& track, const QPen& pen);
    void drawArrowHead(QPointF tip, QPointF from);
    void drawGhosts(const Track& track, const std::string& name);
    void drawPoints(const Track& track);
    QPointF pixelOf(const Track& track, Vec2 point) const
    {
        return m_viewport.toScreen(track.frame().of(point));
    }

    QPainter& m_painter;
    Viewport m_viewport;
    const LevelPainter& m_parts;
    const ToolContext& m_context;
};

} // namespace ringbrick
