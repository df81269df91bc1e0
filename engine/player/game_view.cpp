#include "engine/player/game_view.h"

#include "engine/player/gl_support.h"

#include <QKeyEvent>
#include <QScreen>

namespace ringbrick {

GameView::GameView(QWidget* parent) : QOpenGLWidget(parent)
{
    setFormat(playerSurfaceFormat());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Game"));
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &GameView::advance);
}

GameView::~GameView()
{
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void GameView::start(PlaySession session)
{
    m_session.emplace(std::move(session));
    m_rendererHasGame = false;
    m_paused = false;
    m_heldKeys.clear();
    m_lastCursor = QCursor::pos();
    updateRunning();
}

void GameView::stop()
{
    m_session.reset();
    m_frameTimer.stop();
}

void GameView::setPaused(bool paused)
{
    if (!m_session || game()->isOver())
        return;
    m_paused = paused;
    updateRunning();
}

void GameView::updateRunning()
{
    if (m_paused || game()->isOver()) {
        m_frameTimer.stop();
    } else if (!m_frameTimer.isActive()) {
        // A timer paces the frames, since without vsync swapping does not.
        m_frameTimer.start(
            static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 60.0, 250.0)));
        m_sinceFrame.start();
    }
    update();
    emit changed();
}

void GameView::advance()
{
    // A quick sweep takes the pointer out of the view, where it sends no events.
    const QPoint cursor = QCursor::pos();
    if (std::exchange(m_lastCursor, cursor) != cursor && !rect().contains(mapFromGlobal(cursor)))
        pointAt(mapFromGlobal(cursor));

    const double seconds = static_cast<double>(m_sinceFrame.nsecsElapsed()) * 1e-9;
    m_sinceFrame.start();
    m_session->advance(seconds);
    updateRunning();
}

void GameView::initializeGL()
{
    m_renderer = std::make_unique<Renderer>();
    m_rendererHasGame = false;
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GameView::releaseRenderer);
}

void GameView::releaseRenderer()
{
    if (!m_renderer)
        return;
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void GameView::paintGL()
{
    if (!m_session)
        return;
    if (!std::exchange(m_rendererHasGame, true))
        m_renderer->load(*game());
    m_renderer->draw(*game(), m_session->pose(), camera());
}

void GameView::act()
{
    if (!m_session)
        return;
    if (game()->isOver())
        emit continueRequested();
    else if (m_paused)
        setPaused(false);
    else
        m_session->launch();
}

void GameView::pointAt(QPointF pixel)
{
    if (m_session)
        m_session->pointAt(camera().toLevel(pixel));
}

void GameView::updateSteering()
{
    if (m_session)
        m_session->steer((m_heldKeys.contains(Qt::Key_Right) ? 1 : 0) -
                         (m_heldKeys.contains(Qt::Key_Left) ? 1 : 0));
}

void GameView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_heldKeys.insert(key);
        updateSteering();
    } else if (key != Qt::Key_Space && key != Qt::Key_P) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        key == Qt::Key_P ? setPaused(!m_paused) : act();
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && m_heldKeys.remove(event->key()))
        updateSteering();
}

void GameView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(event->position());
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        act();
}

void GameView::focusOutEvent(QFocusEvent* event)
{
    // The keys' releases will go elsewhere.
    m_heldKeys.clear();
    updateSteering();
    setPaused(true);
    QOpenGLWidget::focusOutEvent(event);
}

} // namespace ringbrick
