#include "engine/player/player_widget.h"

#include "engine/player/game_view.h"
#include "engine/player/hud.h"

#include <QVBoxLayout>

namespace ringbrick {

PlayerWidget::PlayerWidget(QWidget* parent)
    : QWidget(parent), m_hud(new Hud), m_view(new GameView), m_banner(new Banner(m_view)),
      m_items(new ItemStrip)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_hud);
    column->addWidget(m_view, 1);
    column->addWidget(m_items);
    auto* overlay = new QVBoxLayout(m_view);
    overlay->setSizeConstraint(QLayout::SetNoConstraint);
    overlay->addWidget(m_banner, 0, Qt::AlignCenter);

    setFocusProxy(m_view);
    connect(m_view, &GameView::changed, this, &PlayerWidget::refresh);
}

void PlayerWidget::start(PlaySession session, Ending ending, std::int64_t earlierScore)
{
    m_ending = std::move(ending);
    m_earlierScore = earlierScore;
    m_view->start(std::move(session));
}

void PlayerWidget::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    if (m_view->game())
        refresh();
}

void PlayerWidget::refresh()
{
    const Game& game = *m_view->game();
    m_hud->showGame(game, m_earlierScore);
    m_items->showGame(
        game, game.phase() == Phase::Serving
                  ? tr("Space or a click launches  ·  Mouse or arrow keys steer  ·  P pauses")
                  : QString());
    if (!m_view->problem().isEmpty())
        m_banner->setMessage(tr("The game cannot be drawn"), m_view->problem().left(400));
    else if (game.phase() == Phase::Won)
        m_banner->setMessage(m_ending.wonTitle, m_ending.wonHint);
    else if (game.phase() == Phase::Lost)
        m_banner->setMessage(tr("Game over"), m_ending.lostHint);
    else if (m_view->isPaused())
        m_banner->setMessage(tr("Paused"), tr("P, Space or a click resumes"));
    else
        m_banner->setMessage({}, {});
}

} // namespace ringbrick
