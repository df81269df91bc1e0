#pragma once

#include "engine/player/frame_pacer.h"
#include "engine/render/renderer.h"
#include "engine/scene/live_game.h"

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
    const Game* game() const { return m_live ? &m_live->game() : nullptr; }
    /// While a game runs.
    PlaySession& session() { return m_live.value().session(); }
    const LiveGame& live() const { return m_live.value(); }
    Camera camera() const
    {
        return {Board(game()->settings()), {1.0 * width(), 1.0 * height()}, m_look.projection};
    }
    const Look& look() const { return m_look; }
    void setLook(const Look& look);

    bool isPaused() const { return m_live && m_live->isPaused(); }
    void setPaused(bool paused);
    /// Game seconds per real second, up to 1.
    void setPace(double pace);
    /// Pauses, and runs one tick.
    void step();
    bool isRewinding() const { return m_live && m_live->isRewinding(); }
    /// Runs the game backwards, also from a pause or its end.
    void setRewinding(bool rewinding);

    /// As LiveGame::seek().
    void seek(std::int64_t tick);
    /// As PlaySession::revise().
    void revise(Pack pack, const std::function<bool(const Pack&, const Pack&)>& playsAlike);
    /// From then on a game that a bot or a recording plays does not pause as the focus leaves.
    void letPilotsPlayOn() { m_pilotsPlayOn = true; }

    /// Whether the game has ended, and its result has been shown for a moment.
    bool canContinue() const { return m_live && m_live->canContinue(); }
    bool isOpening() const { return m_live && m_live->isOpening(); }

    /// Why nothing can be drawn; empty when all is well.
    QString problem() const
    {
        return m_renderer ? QString::fromStdString(m_renderer->problem()) : QString();
    }
    int drawCalls() const { return m_renderer ? m_renderer->drawCalls() : 0; }

signals:
    void started();
    void stopped();
    void revised();
    void ticked(const ringbrick::Game& game);
    /// After each frame of play, and when a game starts, pauses or resumes.
    void changed();
    /// Space or a click, once the game has ended.
    void continueRequested();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void advance();
    void awaitSwap();
    void followCursor();
    void updateRunning();
    void act();
    void pointAt(QPointF pixel);
    void updateSteering();
    void releaseRenderer();

    std::optional<LiveGame> m_live;
    std::unique_ptr<Renderer> m_renderer;
    Look m_look;
    double m_pace = 1;
    std::optional<int> m_drawnEdition; ///< Of the level that the renderer has loaded.
    bool m_pilotsPlayOn = false;
    bool m_awaitsSwap = false;
    QSet<int> m_heldKeys;
    QPoint m_lastCursor;
    QLineF m_lastMove; ///< Of the pointer, in the view's pixels.
    FramePacer m_pacer;
    QElapsedTimer m_sinceMade;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
};

} // namespace ringbrick
