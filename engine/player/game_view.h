#pragma once

#include "engine/player/renderer.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QSet>
#include <QTimer>

namespace ringbrick {

/// Runs and draws a game, and turns the mouse and keys into its input.
class GameView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit GameView(QWidget* parent = nullptr);
    ~GameView() override;

    void start(PlaySession session);
    void stop();
    /// Null when stopped.
    const Game* game() const { return m_session ? &m_session->game() : nullptr; }
    /// While a game runs.
    const PlaySession& session() const { return m_session.value(); }
    Camera camera() const { return {Board(game()->settings()), size()}; }

    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    /// Why nothing can be drawn; empty when all is well.
    QString problem() const { return m_renderer ? m_renderer->problem() : QString(); }

signals:
    /// After each frame of play, and when a game starts, pauses or resumes.
    void changed();
    /// Space or a click, once the game is over.
    void continueRequested();

protected:
    void initializeGL() override;
    void paintGL() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void advance();
    void updateRunning();
    void act();
    void pointAt(QPointF pixel);
    void updateSteering();
    void releaseRenderer();

    std::optional<PlaySession> m_session;
    std::unique_ptr<Renderer> m_renderer;
    bool m_rendererHasGame = false;
    bool m_paused = false;
    QSet<int> m_heldKeys;
    QPoint m_lastCursor;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
};

} // namespace ringbrick
