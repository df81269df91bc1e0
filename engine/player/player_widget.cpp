#include "engine/player/player_widget.h"

#include "engine/picture/board_colors.h"
#include "engine/player/game_view.h"
#include "engine/player/item_strip.h"
#include "engine/player/notice_bar.h"
#include "engine/player/options_menu.h"
#include "engine/player/test_bar.h"
#include "engine/ui/captions.h"

#include <QLocale>
#include <QVBoxLayout>

namespace ringbrick {

PlayerWidget::PlayerWidget(QWidget* parent) : PlayerWidget(parent, nullptr)
{
    m_hud->addButton(m_options->menuAction());
}

PlayerWidget::PlayerWidget(OptionsMenu& options, QWidget* parent) : PlayerWidget(parent, &options)
{
}

PlayerWidget::PlayerWidget(QWidget* parent, OptionsMenu* shared)
    : QWidget(parent), m_hud(new Hud), m_view(new GameView), m_banner(new Banner(m_view)),
      m_notices(new NoticeBar(m_view)), m_items(new ItemStrip),
      m_options(shared ? shared : new OptionsMenu(*this)), m_isSmall(shared != nullptr)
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
    const LiveGame& live = m_view->live();
    const bool isCalm = m_view->look().reducedMotion;
    std::optional<Tally::Combo> combo = live.tally().combo();
    if (combo && isCalm)
        combo->pulse = 0;
    m_hud->showGame(live.session(), m_earlierScore);
    m_items->showGame(live.game(), hint(), combo);
    m_notices->showNotices(live.tally().notices());
    m_banner->setMessage(message());
    m_banner->setOpacity(live.session().hasEnded() && !isCalm ? live.resultOpacity() : 1);
}

QString PlayerWidget::hint() const
{
    const Game& game = *m_view->game();
    const QString time = tr("%L1 s").arg(game.time(), 0, 'f', 3);
    if (m_view->isRewinding())
        return tr("Rewinding  ·  %1").arg(time);
    if (m_view->session().hasEnded())
        return m_isSmall ? endTitle() + "  ·  " + m_captions.lostHint : QString();
    const bool hasKeys = m_view->hasFocus() || !m_isTest;
    if (m_view->isPaused() && !hasKeys)
        return tr("Paused at %1  ·  A click on the game resumes").arg(time);
    if (m_view->session().isPiloted() && !hasKeys)
        return m_view->session().isWatched() ? QString() : tr("A bot is playing");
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

QString PlayerWidget::endTitle() const
{
    if (m_view->game()->phase() == Phase::Won)
        return m_captions.wonTitle;
    return m_view->game()->phase() == Phase::Lost ? tr("Game over") : tr("End of the replay");
}

Banner::Message PlayerWidget::result(const QString& title, const QString& hint,
                                     const QColor& color) const
{
    const Game& game = *m_view->game();
    const Tally::Figures& figures = m_view->live().tally().figures();
    QStringList remarks;
    if (m_earlierScore > 0)
        remarks.append(tr("%L1 in this level").arg(game.score()));
    if (game.phase() == Phase::Won && figures.livesLost == 0)
        remarks.append(tr("No life lost"));
    return {shortLine(game.settings().name),
            title,
            tr("%L1 points").arg(m_earlierScore + game.score()),
            hint,
            color,
            remarks.join("  ·  "),
            {{"resultTime", tr("Time"), clockText(game.time())},
             {"resultBricks", tr("Bricks"), locale().toString(figures.bricksBroken)},
             {"resultCombo", tr("Best combo"), locale().toString(figures.bestCombo)},
             {"resultItems", tr("Items"), locale().toString(figures.itemsCaught)},
             {"resultLives", tr("Lives left"), locale().toString(game.lives())}}};
}

Banner::Message PlayerWidget::message() const
{
    const Game& game = *m_view->game();
    const QString name = shortLine(game.settings().name);
    if (!m_view->problem().isEmpty())
        return {
            {}, tr("The game cannot be drawn"), {}, m_view->problem().left(400), boardColors::exit};
    if (m_isSmall)
        return {};
    if (game.phase() == Phase::Won)
        return result(endTitle(), m_captions.wonHint, boardColors::success);
    if (game.phase() == Phase::Lost)
        return result(endTitle(), m_captions.lostHint, boardColors::exit);
    if (m_view->session().hasEnded())
        return result(endTitle(), m_captions.lostHint, boardColors::accent);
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
