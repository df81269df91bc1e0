#include "editor/window/playtest.h"

#include "engine/player/game_view.h"
#include "engine/player/gl_support.h"
#include "engine/player/options_menu.h"
#include "engine/player/player_widget.h"
#include "engine/player/test_bar.h"
#include "engine/ui/captions.h"
#include "engine/ui/plain_message.h"

#include <QRandomGenerator>

namespace ringbrick {

Playtest::Playtest(Document& document, QWidget* canvas, QWidget* parent)
    : QStackedWidget(parent), m_document(document), m_canvas(canvas),
      m_openGlProblem(openGlProblem())
{
    setMinimumHeight(240); // Less than the player asks for, so that the window fits a small screen.
    addWidget(canvas);
    // Made now, since adding the first OpenGL widget to a visible window would recreate the window.
    if (m_openGlProblem.isEmpty()) {
        m_player = new PlayerWidget;
        m_controls = &m_player->addTestBar();
        addWidget(m_player);
        connect(&m_player->view(), &GameView::continueRequested, this, &Playtest::restart);
        connect(m_controls, &TestBar::restartRequested, this, &Playtest::restart);
    }
    connect(&document, &Document::packReset, this, &Playtest::stop);
    connect(&document, &Document::packReset, this, &Playtest::forgetLevel);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.levelList)
            forgetLevel();
    });
}

void Playtest::addControlsTo(QMenu& menu) const
{
    if (!m_player)
        return;
    menu.addActions(m_controls->actions());
    menu.addMenu(&m_player->options());
}

void Playtest::setBotSkill(const Skill& skill)
{
    if (m_controls)
        m_controls->setSkill(skill);
}

bool Playtest::canPlay()
{
    m_document.interrupt();
    if (!m_player)
        PlainMessage(
            window(), QMessageBox::Information,
            tr("The level cannot be played here. Editing, saving and exporting still work."),
            m_openGlProblem)
            .exec();
    return m_player != nullptr;
}

void Playtest::start()
{
    if (!canPlay())
        return;
    const Pack& pack = m_document.pack();
    Pack single = pack.only(m_document.levelIndex());
    Level& level = single.levels[0];
    // It would be won before the serve, and a designer wants to see the ball bounce.
    const bool nothingToBreak = Plot(level, KindIndex(pack.kinds)).isWon();
    const QString title = levelTitle(pack, m_document.levelIndex());
    level.name = (nothingToBreak ? tr("%1 (nothing to break)").arg(title) : title).toStdString();
    keepRun();
    m_watched.reset();
    show(PlaySession(std::move(single),
                     {.seed = QRandomGenerator::global()->generate(), .endless = nothingToBreak}),
         tr("Space or a click plays again"));
}

void Playtest::watch(const Replay& replay)
{
    if (!canPlay())
        return;
    keepRun();
    m_watched = replay;
    show(PlaySession(replay), tr("Space or a click shows it again"));
}

void Playtest::show(PlaySession session, const QString& againHint)
{
    const QString hint = tr("%1  ·  F5 or Esc returns to the editor").arg(againHint);
    setCurrentWidget(m_player);
    m_player->start(std::move(session), {{}, tr("Level cleared"), hint, hint});
    m_player->setFocus();
    emit playingChanged(true);
}

void Playtest::restart()
{
    m_watched ? watch(Replay(*m_watched)) : start();
}

Replay Playtest::lastRun() const
{
    return isPlaying() && !m_watched ? m_player->view().session().replay() : m_lastRun.value();
}

void Playtest::keepRun()
{
    if (!isPlaying() || m_watched)
        return;
    // A run in which no ball was served does not replace one worth looking at.
    Replay run = lastRun();
    if (m_lastRun &&
        std::ranges::none_of(run.inputs, [](const InputRun& each) { return each.input.launch; }))
        return;
    m_lastRun = std::move(run);
    m_lastRunLevel = m_document.levelIndex();
    emit lastRunChanged();
}

void Playtest::forgetLevel()
{
    m_lastRunLevel.reset();
    emit lastRunChanged();
}

void Playtest::stop()
{
    if (!isPlaying())
        return;
    keepRun();
    m_player->view().stop();
    setCurrentWidget(m_canvas);
    m_canvas->setFocus();
    emit playingChanged(false);
}

} // namespace ringbrick
