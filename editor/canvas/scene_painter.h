#pragma once

#include "editor/canvas/overlay_painter.h"
#include "editor/tools/tool.h"
#include "engine/picture/board_painter.h"

namespace ringbrick {

/// Draws the canvas: the level, and the editor's grid, guides, selection and previews.
class ScenePainter {
public:
    /// Pixels by which outlines, handles and arrows reach past the thing that they mark.
    static constexpr double overhang = 18;

    ScenePainter(QPainter& painter, const Viewport& viewport, const QRect& visible,
                 const ToolContext& context);

    void draw(const Preview& preview, const std::vector<Vec2>& aimPath, const Overlays& overlays);
    /// What must be drawn again when `preview` comes or goes.
    static Bounds areaOf(const Preview& preview, const ToolContext& context);

private:
    void drawBricks();
    /// Runs `draw`, whose pale lines get a dark edge where the floor is pale too.
    void drawEdged(const std::function<void(ScenePainter&)>& draw);
    void drawBlasts();
    void drawAimPath(const std::vector<Vec2>& path);
    void drawGuideLine(const std::vector<Vec2>& line);
    void drawHandles(const Preview& preview);
    void drawRingGuides(int index);
    void drawSpinArrow(const RingShape& ring);
    void drawOutlines(const Selection& objects, const QPen& pen);
    void drawPreview(const Preview& preview);
    void drawCross(Vec2 point, double arm, const QPen& pen);

    QPainter& m_painter;
    Viewport m_viewport;
    QRect m_visible;
    const ToolContext& m_context;
    const Level& m_level;
    PosedLevel m_shown;
    BoardPainter m_parts;
    std::vector<int> m_blocks; ///< Those in view.
    Stacks m_stacks;
};

} // namespace ringbrick
