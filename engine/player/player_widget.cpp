#include "engine/player/player_widget.h"

#include "engine/picture/board_colors.h"
#include "engine/player/game_view.h"
#include "engine/player/options_menu.h"
#include "engine/player/test_bar.h"
#include "engine/ui/captions.h"

#include <QVBoxLayout>

namespace ringbrick {

PlayerWidget::PlayerWidget(QWidget* parent)
    : QWidget(parent), m_hud(new Hud), m_view(new GameView), m_banner(new Banner(m_view)),
      m_items(new ItemStrip), m_options(new OptionsMenu(*this))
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
    m_hud->addButton(m_options->menuAction());

    setFocusProxy(m_view);
    connect(m_view, &GameView::changed, this, &PlayerWidget::refresh);
    connect(m_view, &GameView::ticked, this, [this](const Game& game) {
        for (const Cue& cue : m_cues.cuesFor(game))
            emit cued(cue);
    });
    connect(this, &PlayerWidget::cued, &m_speaker, &Speaker::play);
    connect(m_options, &OptionsMenu::changed, this, &PlayerWidget::applyOptions);
    applyOptions();
}

PlayerWidget::~PlayerWidget()
{
    // Or losing the focus would pause the game, and refresh members that are gone by then.
    m_view->stop();
}

TestBar& PlayerWidget::addTestBar()
{
    m_isTest = true;
    auto* bar = new TestBar(*m_view);
    layout()->addWidget(bar);
    return *bar;
}

void PlayerWidget::start(PlaySession session, Captions captions, std::int64_t earlierScore)
{
    m_captions = std::move(captions);
    m_earlierScore = earlierScore;
    m_view->start(std::move(session));
}

void PlayerWidget::applyOptions()
{
    Look look = m_view->look();
    look.projection = m_options->isFlat() ? Projection::Flat : Projection::Perspective;
    look.reducedMotion = m_options->reducesMotion();
    m_view->setLook(look);
    m_speaker.setVolume(m_options->volume());
}

void PlayerWidget::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    if (m_view->game())
        refresh();
}

void PlayerWidget::refresh()
{
    m_hud->showGame(m_view->session(), m_earlierScore);
    m_items->showGame(*m_view->game(), hint());
    m_banner->setMessage(message());
}

QString PlayerWidget::hint() const
{
    const Game& game = *m_view->game();
    const QString time = tr("%L1 s").arg(game.time(), 0, 'f', 3);
    if (m_view->isRewinding())
        return tr("Rewinding  ·  %1").arg(time);
    if (m_view->session().hasEnded())
        return {};
    if (m_view->isPaused())
        return m_isTest ? tr("Paused at %1  ·  P, Space or a click resumes").arg(time) : QString();
    if (m_view->session().isWatched())
        return tr("Watching  ·  %1  ·  P pauses").arg(clockText(game.time()));
    if (m_view->session().isPiloted())
        return tr("A bot is playing  ·  B hands back");
    if (game.phase() == Phase::Serving)
        return tr("Space or a click launches  ·  Mouse or arrow keys steer  ·  P pauses");
    return {};
}

Banner::Message PlayerWidget::message() const
{
    const Game& game = *m_view->game();
    const QString name = shortLine(game.settings().name);
    const auto result = [&] {
        return tr("%L1 points  ·  %2")
            .arg(m_earlierScore + game.score())
            .arg(clockText(game.time()));
    };
    if (!m_view->problem().isEmpty())
        return {
            {}, tr("The game cannot be drawn"), {}, m_view->problem().left(400), boardColors::exit};
    if (game.phase() == Phase::Won)
        return {name, m_captions.wonTitle, result(), m_captions.wonHint, boardColors::success};
    if (game.phase() == Phase::Lost)
        return {name, tr("Game over"), result(), m_captions.lostHint, boardColors::exit};
    if (m_view->session().hasEnded())
        return {name, tr("End of the replay"), result(), m_captions.lostHint, boardColors::accent};
    // A designer pauses to look at the level, so there nothing covers it.
    if (m_view->isPaused() && !m_isTest)
        return {m_captions.opening, tr("Paused"), {}, m_captions.pausedHint, boardColors::accent};
    if (!m_isTest && m_view->isOpening()) {
        const QString author = shortLine(game.settings().author);
        return {m_captions.opening,
                name,
                author.isEmpty() ? author : tr("by %1").arg(author),
                {},
                boardColors::accent};
    }
    return {};
}

} // namespace ringbrick
