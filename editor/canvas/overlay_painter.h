#pragma once

#include "editor/canvas/tracing.h"
#include "editor/tools/callouts.h"
#include "engine/game/run_path.h"
#include "engine/picture/level_painter.h"

#include <QCoreApplication>

class QPainter;

namespace ringbrick {

/// What has been learnt about a level, to be shown over it. Bricks are numbered as in the World.
struct Overlays {
    RunPath lastRun;
    std::vector<double> fallSeconds; ///< For each brick; below 0 for none.
    std::vector<int> lastStanding;
    std::vector<int> flawed; ///< In rising order.
    std::vector<Callout> callouts;
    std::vector<Vec2> friendsLosses;
    Tracing tracing;
};

/// Draws Overlays on the canvas.
class OverlayPainter {
    Q_DECLARE_TR_FUNCTIONS(OverlayPainter)

public:
    /// `visible` is in pixels.
    OverlayPainter(QPainter& painter, const Viewport& viewport, const QRect& visible,
                   const PosedLevel& posed, const Stacks& stacks);

    /// In rising order.
    struct Shown {
        std::span<const int> blocks;
        std::vector<int> rings;
    };

    /// What lies under the selection's outlines. Only what is shown gets its heat.
    void drawFindings(const Overlays& overlays, const Shown& shown);
    void drawFlawed(const std::vector<int>& bricks);
    /// Over everything else.
    void drawCallouts(std::span<const Callout> callouts);

private:
    void drawHeat(const Overlays& overlays, const Shown& shown);
    /// Clear of where lives are lost.
    QRect placeForLegend(const Overlays& overlays, QSize size) const;
    void drawLegend(const Overlays& overlays, double earliest, double latest);
    void drawShades(const Callout& callout);
    void drawSubject(const Callout& callout);
    void drawRunPath(const RunPath& path);
    /// Empty for one that is out of sight, or that the level does not have.
    QPainterPath outlineOf(int number) const;

    QPainter& m_painter;
    Viewport m_viewport;
    QRect m_visible;
    PosedLevel m_posed;
    const Stacks& m_stacks;

    LevelPainter m_parts;
    BrickOrder m_order;
};

} // namespace ringbrick
