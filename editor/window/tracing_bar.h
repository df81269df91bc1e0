#pragma once

#include "editor/canvas/canvas.h"

#include <QWidget>

namespace ringbrick {

/// Keeps each level's picture to trace while the pack is open, and has the canvas show it. It is
/// itself shown, to adjust the picture, only while the current level has one.
class TracingBar : public QWidget {
    Q_OBJECT

public:
    /// Takes its place under the canvas.
    TracingBar(Document& document, Canvas& canvas);

    /// For the current level, in place of any that it has.
    void trace(const QImage& picture);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Tracing& current();
    void addOpacity();
    void addShare(const QString& name, const QString& label, const QString& help, double least,
                  double most, double& (*member)(Tracing&));
    void refresh();

    Document& m_document;
    Canvas& m_canvas;
    std::map<int, Tracing> m_tracings; ///< By the levels' keys.
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace ringbrick
