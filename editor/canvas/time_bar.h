#pragma once

#include "editor/tools/tool_box.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QToolBar>

class QLabel;
class QSlider;

namespace ringbrick {

/// Sets the moment of play at which the canvas shows the level, by hand or running in real time.
class TimeBar : public QToolBar {
    Q_OBJECT

public:
    TimeBar(Document& document, ToolBox& tools, QWidget* parent = nullptr);

    /// Puts the actions' buttons before the slider.
    void addButtons(const QList<QAction*>& buttons);
    bool isAnimating() const { return m_animating; }
    void setAnimating(bool animating);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void updateTimer();

    Document& m_document;
    ToolBox& m_tools;
    QSlider* m_slider;
    QLabel* m_reading;
    int m_seconds; ///< That the slider spans.
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    bool m_animating = false;
};

} // namespace ringbrick
