#pragma once

#include "editor/canvas/canvas.h"

#include <QStatusBar>

class QLabel;

namespace ringbrick {

/// The active tool's hint, the pointer's position, the brick count and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, ToolBox& tools, Canvas& canvas, QWidget* parent = nullptr);

    void setPlaying(bool playing);
    /// Shows `text` in place of the hint for a few seconds.
    void notify(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* addFigure(const QString& widestText);
    void refresh();
    void showPosition(std::optional<Vec2> position);

    Document& m_document;
    ToolBox& m_tools;
    Canvas& m_canvas;
    QLabel* m_hint;
    QLabel* m_position;
    QLabel* m_bricks;
    QLabel* m_zoom;
    bool m_playing = false;
};

} // namespace ringbrick
