#include "engine/player/player_window.h"

#include "engine/player/game_view.h"

#include <QRandomGenerator>
#include <QScreen>
#include <QShortcut>

namespace ringbrick {

PlayerWindow::PlayerWindow(Pack pack, int firstLevel)
    : m_pack(std::move(pack)), m_firstLevel(firstLevel)
{
    setWindowTitle(QString::fromStdString(m_pack.name).simplified().replace("[*]", "[*][*]"));
    resize(QSize(1024, 768).boundedTo(screen()->availableSize() * 0.9));
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, this, &QWidget::close);
    new QShortcut(QKeySequence(Qt::Key_Escape), this, this,
                  [this] { view().setPaused(!view().isPaused()); });
    connect(&view(), &GameView::continueRequested, this, &PlayerWindow::carryOn);
    startLevel(firstLevel, std::nullopt);
    setFocus();
}

void PlayerWindow::startLevel(int index, std::optional<int> lives)
{
    m_level = index;
    Pack single = m_pack.only(index);
    single.levels[0].lives = lives.value_or(single.levels[0].lives);
    const bool isLast = index + 1 == std::ssize(m_pack.levels);
    const QString again = tr("Space or a click plays again");
    start(PlaySession(std::move(single), {.seed = QRandomGenerator::global()->generate()}),
          {isLast ? tr("Pack cleared") : tr("Level cleared"),
           isLast ? again : tr("Space or a click starts the next level"), again},
          m_score);
}

void PlayerWindow::carryOn()
{
    const Game& game = *view().game();
    if (game.phase() == Phase::Won && m_level + 1 < std::ssize(m_pack.levels)) {
        m_score += game.score();
        startLevel(m_level + 1, game.lives());
    } else {
        m_score = 0;
        startLevel(m_firstLevel, std::nullopt);
    }
}

} // namespace ringbrick
