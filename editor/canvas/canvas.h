#pragma once

#include "editor/canvas/overlay_painter.h"
#include "editor/tools/tool_box.h"
#include "engine/picture/viewport.h"

#include <QWidget>

namespace ringbrick {

/// Shows the current level, and passes the mouse to the tools. It draws with QPainter, so editing
/// works where OpenGL does not.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Document& document, ToolBox& tools, QWidget* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }
    /// 1 when the arena just fits.
    double zoom() const { return m_viewport.scale / fittedViewport().scale; }
    void zoomBy(double factor) { zoomAt(QRectF(rect()).center(), factor); }
    /// Shows the whole arena, and keeps doing so until the user zooms or pans.
    void fit();
    /// Brings `area` into view, and close enough to be seen.
    void reveal(const Bounds& area);

    const Overlays& overlays() const { return m_overlays; }
    void changeOverlays(const std::function<void(Overlays&)>& change);

signals:
    void viewChanged();
    void calloutClicked(int index);
    void menuRequested(QPoint globalPosition);
    /// Nothing when the pointer leaves.
    void pointerMoved(std::optional<ringbrick::Vec2> position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Viewport fittedViewport() const;
    void setViewport(const Viewport& viewport);
    void zoomAt(QPointF pixel, double factor);
    void panBy(QPointF pixels);
    Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    /// −1 when no badge is there.
    int calloutAt(QPointF pixel) const;
    void followChange(const Change& change);
    void refreshPreview();
    void refreshAim();
    void followTime();
    void changeCount(int wheelUnits);
    void updateArea(const Bounds& area, double margin);
    void nudge(Vec2 way, Qt::KeyboardModifiers modifiers);

    Document& m_document;
    ToolBox& m_tools;
    Viewport m_viewport;
    Overlays m_overlays;
    bool m_keepsFitted = true;
    bool m_spaceHeld = false;
    std::optional<QPointF> m_panGrip;
    Bounds m_previewArea;
    double m_previewMargin = 0;
    std::optional<std::vector<Vec2>> m_aimPath; ///< Nothing when it must be worked out again.
    int m_wheelUnits = 0;                       ///< Turned towards the next change of count.
    bool m_rightClickUsed = false;
};

} // namespace ringbrick
