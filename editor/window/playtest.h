#pragma once

#include "editor/document/document.h"
#include "engine/game/replay.h"

#include <QStackedWidget>

namespace ringbrick {

class PlayerWidget;

/// The middle of the window: the canvas, or the player on a copy of the current level.
class Playtest : public QStackedWidget {
    Q_OBJECT

public:
    Playtest(Document& document, QWidget* canvas, QWidget* parent = nullptr);

    bool isPlaying() const { return currentWidget() != m_canvas; }
    /// Says why when it cannot.
    void start();
    void stop();

    bool hasRun() const { return isPlaying() || m_lastRun; }
    /// The playtest in progress, or else the latest.
    Replay lastRun() const;

signals:
    void playingChanged(bool playing);

private:
    Document& m_document;
    QWidget* m_canvas;
    QString m_openGlProblem;
    std::optional<Replay> m_lastRun;
    PlayerWidget* m_player = nullptr; ///< Null without OpenGL.
};

} // namespace ringbrick
