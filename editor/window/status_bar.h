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

    /// It stands in for the tool's hint, unless it is empty.
    void setPlayHint(const QString& hint);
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
    QString m_playHint;
};

} // namespace ringbrick
