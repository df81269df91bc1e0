#include "editor/window/side_pause.h"

#include "engine/player/game_view.h"

#include <QKeyEvent>

namespace ringbrick {
namespace {

constexpr int stayMilliseconds = 300;

bool isEscape(const QEvent& event)
{
    return (event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress) &&
           static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape;
}

} // namespace

SidePause::SidePause(GameView& view) : QObject(&view), m_view(view)
{
    view.installEventFilter(this);
    m_stay.setSingleShot(true);
    m_stay.setInterval(stayMilliseconds);
    connect(&m_stay, &QTimer::timeout, this, &SidePause::hold);
    connect(&view, &GameView::started, &m_stay, &QTimer::stop);
    for (const auto signal : {&GameView::started, &GameView::revised})
        connect(&view, signal, this, [this] { m_resumesOnReturn = false; });
    connect(&view, &GameView::changed, this,
            [this] { m_resumesOnReturn = m_resumesOnReturn && m_view.isPaused(); });
}

bool SidePause::isPersonPlaying() const
{
    return m_view.game() && !m_view.session().isPiloted() && !m_view.isRewinding();
}

void SidePause::hold()
{
    if (!isPersonPlaying() || m_view.game()->phase() == Phase::Won)
        return;
    const bool wasRunning = !m_view.isPaused();
    m_view.seek(m_tickOfEntry);
    m_view.session().letGo();
    m_view.setPaused(true);
    m_resumesOnReturn = wasRunning && m_view.hasFocus();
}

bool SidePause::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched == &m_view) {
        if (type == QEvent::Enter && m_resumesOnReturn)
            m_view.setPaused(false);
        else if (type == QEvent::FocusOut)
            m_resumesOnReturn = false;
    } else if (type == QEvent::Enter) {
        if (isPersonPlaying() && !m_view.isPaused() && !m_view.game()->isOver()) {
            m_tickOfEntry = m_view.game()->ticks();
            m_stay.start();
        }
    } else if (type == QEvent::Leave) {
        m_stay.stop();
    } else if (m_view.game() && isEscape(*event)) {
        // From a dock it leads back to the game, and only from there to the editor.
        if (type == QEvent::KeyPress)
            m_view.setFocus();
        event->accept();
        return true;
    }
    return false;
}

} // namespace ringbrick
