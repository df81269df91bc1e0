#pragma once

#include "editor/tools/link_arrows.h"
#include "engine/picture/viewport.h"
#include <QCoreApplication>
#include <QPainter>

namespace ringbrick {

/// Draws the level's plot: an arrow for each link, a flag on the goal, and a line between two
/// portals.
class PlotPainter {
    Q_DECLARE_TR_FUNCTIONS(PlotPainter)

public:
    PlotPainter(QPainter& painter, const Viewport& viewport, const ToolContext& context)
        : m_painter(painter), m_viewport(viewport), m_context(context)
    {
    }

    void draw();

    /// Whether it may draw anything, which can then be far from the bricks that change.
    static bool hasWork(const Document& document);

private:
    void drawPortals();
    void drawArrow(const LinkArrow& arrow);
    void drawGoal();
    void drawTag(QPointF center, const QString& text, const QColor& color);

    QPainter& m_painter;
    Viewport m_viewport;
    const ToolContext& m_context;
};

} // namespace ringbrick
