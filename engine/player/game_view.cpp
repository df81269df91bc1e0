#include "engine/player/game_view.h"

#include "engine/picture/qt_geometry.h"
#include "engine/render/gl_support.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QWindow>

namespace ringbrick {

namespace {

constexpr double rewindPace = 2;
/// So that a click meant for the ball does not skip the result.
constexpr double secondsBeforeContinuing = 0.3;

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
    m_session.emplace(std::move(session));
    m_rendererHasGame = false;
    m_paused = false;
    m_rewinding = false;
    m_effects = {};
    m_overtime = 0;
    m_heldKeys.clear();
    m_lastCursor = QCursor::pos();
    emit started();
    updateRunning();
}

void GameView::stop()
{
    m_session.reset();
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
    if (!m_session || m_session->hasEnded())
        return;
    m_paused = paused;
    updateRunning();
}

void GameView::step()
{
    if (!m_session)
        return;
    m_paused = true;
    m_session->step([this](const Game& game) { observe(game); });
    updateRunning();
}

void GameView::setRewinding(bool rewinding)
{
    if (!m_session)
        return;
    m_rewinding = rewinding;
    updateRunning();
}

void GameView::updateRunning()
{
    const bool isStill = m_session->hasEnded() ? m_overtime >= Effects::eventSeconds : m_paused;

    setCursor(m_paused || m_session->hasEnded() || m_session->isWatched() ? Qt::ArrowCursor
                                                                          : Qt::CrossCursor);
    if (isStill && !m_rewinding) {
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
    const double seconds =
        m_pace *
        std::min(static_cast<double>(m_sinceFrame.nsecsElapsed()) * 1e-9, FrameClock::longestFrame);
    m_sinceFrame.start();
    if (m_rewinding) {
        m_session->rewind(std::max(qRound(seconds * rewindPace * ticksPerSecond), 1));
        m_effects.forgetAfter(game()->time());
        m_overtime = 0;
    } else if (m_session->hasEnded()) {
        m_overtime += seconds;
    } else {
        m_session->advance(seconds, [this](const Game& game) { observe(game); });
    }
    updateRunning();
}

void GameView::observe(const Game& game)
{
    m_effects.observe(game);
    emit ticked(game);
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
    const Pose pose = m_session->pose();
    m_renderer->draw({*game(), pose, m_effects, pose.time + m_overtime, m_look}, camera(),
                     devicePixelRatio());
}

bool GameView::canContinue() const
{
    return m_overtime >= secondsBeforeContinuing * m_pace;
}

void GameView::act()
{
    if (!m_session)
        return;
    if (canContinue())
        emit continueRequested();
    else if (m_paused)
        setPaused(false);
    else
        m_session->launch();
}

void GameView::pointAt(QPointF pixel)
{
    if (m_session)
        m_session->pointAt(camera().toLevel(fromQt(pixel)));
}

void GameView::updateSteering()
{
    int sum = 0;
    for (const int key : std::as_const(m_heldKeys))
        sum += steeringOf(key);
    if (m_session)
        m_session->steer(std::clamp(sum, -1, 1));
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
        key == Qt::Key_P ? setPaused(!m_paused) : act();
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

void GameView::focusOutEvent(QFocusEvent* event)
{
    // The keys' releases will go elsewhere.
    m_heldKeys.clear();
    updateSteering();
    setRewinding(false);
    setPaused(true);
    QOpenGLWidget::focusOutEvent(event);
}

} // namespace ringbrick
