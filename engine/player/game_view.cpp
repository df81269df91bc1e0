#include "engine/player/game_view.h"

#include "engine/picture/qt_geometry.h"
#include "engine/player/art_source.h"
#include "engine/player/gl_support.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QOpenGLContext>
#include <QScreen>
#include <QWindow>

namespace ringbrick {

namespace {

/// 0 for a key that does not steer.
int steeringOf(int key)
{
    if (key == Qt::Key_Left || key == Qt::Key_A)
        return -1;
    return key == Qt::Key_Right || key == Qt::Key_D ? 1 : 0;
}

} // namespace

GameView::GameView(QWidget* parent) : QOpenGLWidget(parent)
{
    setFormat(playerSurfaceFormat());
    setFocusPolicy(Qt::StrongFocus);

    setAccessibleName(tr("Game"));
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &GameView::advance);
    m_sinceMade.start();
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        // A repaint for some other reason must not put the next frame off.
        if (m_frameTimer.isActive() && std::exchange(m_awaitsSwap, false))
            m_frameTimer.start(m_pacer.waitForNext(
                static_cast<double>(m_sinceMade.nsecsElapsed()) * 1e-6, screen()->refreshRate()));
    });
}

GameView::~GameView()
{
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void GameView::start(PlaySession session)
{
    m_live.emplace(std::move(session)).setPace(m_pace);
    m_drawnEdition.reset();
    m_heldKeys.clear();
    m_lastCursor = QCursor::pos();
    emit started();
    updateRunning();
}

void GameView::stop()
{
    m_live.reset();
    m_frameTimer.stop();
    emit stopped();
}

void GameView::setLook(const Look& look)
{
    m_look = look;
    update();
}

void GameView::setPaused(bool paused)
{
    if (!m_live || session().hasEnded())
        return;
    m_live->setPaused(paused);
    updateRunning();
}

void GameView::setPace(double pace)
{
    m_pace = pace;
    if (m_live)
        m_live->setPace(pace);
}

void GameView::step()
{
    if (!m_live)
        return;
    m_live->step([this](const Game& now) { emit ticked(now); });
    updateRunning();
}

void GameView::setRewinding(bool rewinding)
{
    if (!m_live)
        return;
    m_live->setRewinding(rewinding);
    updateRunning();
}

void GameView::seek(std::int64_t tick)
{
    if (!m_live)
        return;
    m_live->seek(tick);
    updateRunning();
}

void GameView::revise(Pack pack, const std::function<bool(const Pack&, const Pack&)>& playsAlike)
{
    session().revise(std::move(pack), playsAlike);
    m_live.value().followRevision();
    emit revised();
    updateRunning();
}

void GameView::updateRunning()
{
    setCursor(isPaused() || session().hasEnded() || session().isWatched() ? Qt::ArrowCursor
                                                                          : Qt::CrossCursor);
    if (m_live->isStill()) {
        m_frameTimer.stop();
    } else if (!m_frameTimer.isActive()) {
        awaitSwap();
        m_sinceFrame.start();
    }
    update();
    emit changed();
}

/// The next frame follows this one's showing. The timer is for a window that shows none.
void GameView::awaitSwap()
{
    m_awaitsSwap = true;
    m_frameTimer.start(static_cast<int>(1000 * FrameClock::longestFrame) + 1);
}

/// A quick sweep takes the pointer out of the window, where it sends no events.
void GameView::followCursor()
{
    if (QGuiApplication::platformName().startsWith("wayland"))
        return; // It tells a program nothing of a pointer that is elsewhere.
    const QPoint cursor = QCursor::pos();
    if (std::exchange(m_lastCursor, cursor) != cursor && !window()->geometry().contains(cursor))
        pointAt(mapFromGlobal(cursor));
}

void GameView::showEvent(QShowEvent* event)
{
    QOpenGLWidget::showEvent(event);
    window()->windowHandle()->installEventFilter(this);
}

/// The pointer steers from anywhere in the window.
bool GameView::eventFilter(QObject* /*window*/, QEvent* event)
{
    if (event->type() == QEvent::MouseMove && isVisible()) {
        m_lastMove = {m_lastMove.p2(),
                      mapFrom(window(), static_cast<QMouseEvent*>(event)->position())};
        pointAt(m_lastMove.p2());
    } else if (event->type() == QEvent::Leave && isVisible()) {
        // Where it would have been seen next, so that the paddle does not stop short.
        const QPointF beyond = m_lastMove.pointAt(2);
        if (!window()->rect().contains(mapTo(window(), beyond).toPoint()))
            pointAt(beyond);
    }
    return false;
}

void GameView::advance()
{
    awaitSwap();
    followCursor();
    const double seconds = static_cast<double>(m_sinceFrame.nsecsElapsed()) * 1e-9;
    m_sinceFrame.start();
    m_live->advance(seconds, [this](const Game& now) { emit ticked(now); }, m_look);
    updateRunning();
}

void GameView::initializeGL()
{
    const Gl calls = currentGl();
    m_renderer = std::make_unique<Renderer>(calls, artSourceFor(calls));
    m_drawnEdition.reset();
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
    if (!m_live)
        return;
    if (std::exchange(m_drawnEdition, session().edition()) != session().edition())
        m_renderer->load(session());
    const QSize pixels = size() * devicePixelRatio();
    m_renderer->draw(
        m_live->scene(m_look), camera(),
        {defaultFramebufferObject(), {pixels.width(), pixels.height()}, devicePixelRatio()});
}

void GameView::act()
{
    if (canContinue()) {
        emit continueRequested();
    } else if (m_live) {
        m_live->act();
        updateRunning();
    }
}

void GameView::pointAt(QPointF pixel)
{
    if (!m_live)
        return;
    // In a pause the pointer is free to go elsewhere, and must not take the paddle along.
    if (isPaused() && !QRectF(rect()).contains(pixel))
        session().letGo();
    else
        session().pointAt(camera().toLevel(fromQt(pixel)));
}

void GameView::updateSteering()
{
    int sum = 0;
    for (const int key : std::as_const(m_heldKeys))
        sum += steeringOf(key);
    if (m_live)
        session().steer(std::clamp(sum, -1, 1));
}

void GameView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (steeringOf(key) != 0) {
        m_heldKeys.insert(key);
        updateSteering();
    } else if (key != Qt::Key_Space && key != Qt::Key_P) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        key == Qt::Key_P ? setPaused(!isPaused()) : act();
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && m_heldKeys.remove(event->key()))
        updateSteering();
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        act();
}

void GameView::focusInEvent(QFocusEvent* event)
{
    QOpenGLWidget::focusInEvent(event);
    if (m_live)
        emit changed();
}

void GameView::focusOutEvent(QFocusEvent* event)
{
    // The keys' releases will go elsewhere.
    m_heldKeys.clear();
    updateSteering();
    setRewinding(false);
    if (!m_pilotsPlayOn || !m_live || !session().isPiloted())
        setPaused(true);
    QOpenGLWidget::focusOutEvent(event);
}

} // namespace ringbrick
