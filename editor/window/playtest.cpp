#include "editor/window/playtest.h"

#include "editor/panels/level_list_model.h"
#include "editor/window/messages.h"
#include "engine/player/game_view.h"
#include "engine/player/gl_support.h"
#include "engine/player/player_widget.h"

#include <QRandomGenerator>

namespace ringbrick {

Playtest::Playtest(Document& document, QWidget* canvas, QWidget* parent)
    : QStackedWidget(parent), m_document(document), m_canvas(canvas),
      m_openGlProblem(openGlProblem())
{
    addWidget(canvas);
    // Made now, since adding the first OpenGL widget to a visible window would recreate the window.
    if (m_openGlProblem.isEmpty()) {
        m_player = new PlayerWidget;
        addWidget(m_player);
        connect(&m_player->view(), &GameView::continueRequested, this, &Playtest::start);
    }
    connect(&document, &Document::packReset, this, &Playtest::stop);
}

void Playtest::start()
{
    m_document.interrupt();
    if (!m_player) {
        PlainMessage(
            window(), QMessageBox::Information,
            tr("The level cannot be played here. Editing, saving and exporting still work."),
            m_openGlProblem)
            .exec();
        return;
    }
    const Pack& pack = m_document.pack();
    Pack single = pack.only(m_document.levelIndex());
    Level& level = single.levels[0];
    // It would be won before the serve, and a designer wants to see the ball bounce.
    const bool nothingToBreak =
        level.brickCount() == indestructibleCount(level, KindIndex(pack.kinds));
    const QString title = levelTitle(pack, m_document.levelIndex());
    level.name = (nothingToBreak ? tr("%1 (nothing to break)").arg(title) : title).toStdString();

    const QString hint = tr("Space or a click plays again  ·  F5 or Esc returns to the editor");
    setCurrentWidget(m_player);
    m_player->start(PlaySession(std::move(single), {.seed = QRandomGenerator::global()->generate(),
                                                    .endless = nothingToBreak}),
                    {tr("Level cleared"), hint, hint});
    m_player->setFocus();
    emit playingChanged(true);
}

Replay Playtest::lastRun() const
{
    return isPlaying() ? m_player->view().session().replay() : m_lastRun.value();
}

void Playtest::stop()
{
    if (!isPlaying())
        return;
    m_lastRun = lastRun();
    m_player->view().stop();
    setCurrentWidget(m_canvas);
    m_canvas->setFocus();
    emit playingChanged(false);
}

} // namespace ringbrick
