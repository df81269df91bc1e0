#include "editor/window/playtest.h"

#include "editor/insight/alike_in_play.h"
#include "editor/tools/picking.h"
#include "editor/window/side_pause.h"
#include "editor/window/watch_panel.h"
#include "engine/game/pack_run.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "engine/player/gl_support.h"
#include "engine/player/options_menu.h"
#include "engine/player/player_widget.h"
#include "engine/player/test_bar.h"
#include "engine/ui/captions.h"
#include "engine/ui/plain_message.h"

#include <QRandomGenerator>
#include <QStackedWidget>

namespace ringbrick {
namespace {

/// A designer's runs are nobody's records.
class NoRecords : public RecordKeeper {
public:
    void change(const std::function<void(PackRecords&)>& /*edit*/) override {}
    HighScore blankScore() const override { return {}; }
};

bool playsAlike(const Pack& first, const Pack& second)
{
    return areAlikeInPlay(first, first.levels.front(), second, second.levels.front());
}

bool canGoOn(const PlaySession& session, const Pack& pack, const GameOptions& options)
{
    const Game& game = session.game();
    return game.settings().arena == pack.levels.front().arena &&
           game.options().endless == options.endless;
}

} // namespace

Playtest::Playtest(const ToolContext& context, QWidget* canvas, QWidget* parent)
    : QSplitter(parent), m_context(context), m_document(context.document),
      m_pages(new QStackedWidget), m_canvas(canvas), m_openGlProblem(openGlProblem())
{
    setMinimumHeight(240); // Less than the player asks for, so that the window fits a small screen.
    setChildrenCollapsible(false);
    addWidget(m_pages);
    m_pages->addWidget(canvas);
    showPage(canvas);
    // Made now, since adding the first OpenGL widget to a visible window would recreate the window.
    if (m_openGlProblem.isEmpty()) {
        m_player = new PlayerWidget;
        m_controls = &m_player->addTestBar();
        m_pages->addWidget(m_player);
        GameView& view = m_player->view();
        m_sidePause = new SidePause(view);
        view.letPilotsPlayOn();
        view.setContextMenuPolicy(Qt::CustomContextMenu);
        connect(&view, &QWidget::customContextMenuRequested, this, &Playtest::selectAt);
        connect(&view, &GameView::continueRequested, this, &Playtest::carryOn);
        connect(m_controls, &TestBar::restartRequested, this, &Playtest::begin);
    }
    connect(&m_document, &Document::packReset, this, [this] {
        stop();
        if (isWatching())
            m_watch->close();
        m_lastRunLevel.reset();
        emit lastRunChanged();
    });
    // Later, since a step passes through states that it does not end in.
    m_follow.setSingleShot(true);
    connect(&m_follow, &QTimer::timeout, this, &Playtest::followDocument);
    for (const auto signal : {&Document::historyChanged, &Document::levelSwitched})
        connect(&m_document, signal, &m_follow, qOverload<>(&QTimer::start));
}

bool Playtest::isPlaying() const
{
    return m_pages->currentWidget() != m_canvas;
}

bool Playtest::isWatching() const
{
    return m_watch && !m_watch->isHidden();
}

void Playtest::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    setFocusProxy(page);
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

void Playtest::pauseFor(QWidget& side)
{
    if (m_sidePause)
        side.installEventFilter(m_sidePause);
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

void Playtest::start(const PlayStart& from)
{
    if (!canPlay())
        return;
    m_start = from;
    m_packRun.reset();
    begin();
}

void Playtest::startPack()
{
    if (!canPlay())
        return;
    m_start = {};
    m_packRun = Run();
    m_firstLevel = currentLevelKey();
    begin();
}

std::pair<Pack, GameOptions> Playtest::levelToPlay() const
{
    const Pack& pack = m_document.pack();
    const int index = m_document.levelIndex();
    const QString title = levelTitle(pack, index);
    if (m_packRun) {
        NoRecords keeper;
        const PackRun run(pack, keeper, {index, m_packRun->lives, m_packRun->score}, false);
        Pack single = run.level();
        single.levels[0].name = title.toStdString();
        return {std::move(single), run.options(0)};
    }
    Pack single = pack.only(index);
    Level& level = single.levels[0];
    level = m_start.appliedTo(level, pack.kinds);
    // It would be won before the serve, and a designer wants to see the ball bounce.
    const bool nothingToBreak = Plot(level, KindIndex(pack.kinds)).isWon();
    level.name = (nothingToBreak ? tr("%1 (nothing to break)").arg(title) : title).toStdString();
    return {std::move(single), GameOptions{.endless = nothingToBreak}};
}

void Playtest::begin()
{
    if (isWatching() && !isPlaying())
        m_watch->close();
    m_setAside.reset();
    startLevel();
    setFocus();
}

void Playtest::startLevel()
{
    keepRun();
    auto [pack, options] = levelToPlay();
    options.seed = QRandomGenerator::global()->generate();
    std::function<void(Game&)> opening;
    if (m_start.aim)
        opening = [aim = *m_start.aim](Game& game) {
            game.addBall(aim.from, aim.heading);
            game.freeBalls();
        };
    play(PlaySession(std::move(pack), options, std::move(opening)));
}

void Playtest::play(PlaySession session)
{
    m_level = currentLevelKey();
    const bool isLast = m_document.levelIndex() + 1 == std::ssize(m_document.pack().levels);
    const QString leave = tr("%1  ·  F5 or Esc returns to the editor");
    const QString again = leave.arg(tr("Space or a click plays again"));
    PlayerWidget::Captions captions{{}, tr("Level cleared"), again, again};
    if (m_packRun && isLast)
        captions.wonTitle = tr("Pack cleared");
    else if (m_packRun)
        captions.wonHint = leave.arg(tr("Space or a click starts the next level"));
    showPage(m_player);
    m_player->start(std::move(session), std::move(captions), m_packRun ? m_packRun->score : 0);
    // A ball that is already on its way waits for the player to be ready.
    GameView& view = m_player->view();
    if (!view.game()->balls().empty() && !view.session().isPiloted())
        view.setPaused(true);
    emit playingChanged(true);
}

void Playtest::carryOn()
{
    if (m_packRun) {
        const Pack& pack = m_document.pack();
        NoRecords keeper;
        PackRun run(pack, keeper, {m_document.levelIndex(), m_packRun->lives, m_packRun->score},
                    false);
        m_packRun = run.carryOn(*m_player->view().game()) ? run.start() : Run();
        if (m_packRun == Run()) {
            for (int index = 0; index < std::ssize(pack.levels); ++index) {
                if (m_document.levelKey(index) == m_firstLevel)
                    m_packRun->level = index;
            }
        }
        m_document.setLevelIndex(m_packRun->level);
    }
    begin();
}

void Playtest::followDocument()
{
    if (!isPlaying() || m_document.isDragging())
        return;
    if (m_level != currentLevelKey()) {
        m_start = {};
        m_firstLevel = currentLevelKey();
        m_setAside.reset();
        if (m_packRun)
            m_packRun = Run();
        restartBecause(tr("The editor has gone to another level, so the playtest starts there."));
        return;
    }
    auto [pack, options] = levelToPlay();
    GameView& view = m_player->view();
    if (view.session().hasBegun())
        m_setAside.reset();
    if (m_setAside && canGoOn(*m_setAside, pack, options)) {
        play(*std::exchange(m_setAside, std::nullopt));
        emit noticed(tr("The game goes on where it was."));
    }
    if (canGoOn(view.session(), pack, options)) {
        if (pack != view.session().pack())
            view.revise(std::move(pack), playsAlike);
        return;
    }
    if (view.session().hasBegun())
        m_setAside = view.session();
    const Arena& arena = pack.levels.front().arena;
    if (arena == view.game()->settings().arena) {
        restartBecause(options.endless
                           ? tr("Now there is nothing to break, so the level starts again.")
                           : tr("Now there is something to break, so the level starts again."));
    } else {
        restartBecause(tr("The arena has changed, so the level starts again."));
    }
}

void Playtest::restartBecause(const QString& reason)
{
    startLevel();
    emit noticed(reason);
}

void Playtest::selectAt(QPoint pixel)
{
    GameView& view = m_player->view();
    if (!view.session().isPiloted())
        view.setPaused(true);
    ToolContext shown = m_context;
    shown.time = m_start.time + view.game()->time();
    m_document.setSelection(clickedAt(shown, view.camera().toLevel(fromQt(QPointF(pixel)))));
}

QString Playtest::hint() const
{
    if (!isPlaying())
        return {};
    QString what = tr("Playtest");
    if (m_packRun)
        what = tr("Playing the pack, level %L1 of %L2")
                   .arg(m_document.levelIndex() + 1)
                   .arg(m_document.pack().levels.size());
    else if (m_start != PlayStart())
        what = tr("Playtest (%1)").arg(m_start.description());
    return tr("%1. Properties take effect at once, and a right click selects. F5 or Esc returns to "
              "the editor.")
        .arg(what);
}

void Playtest::watch(const Replay& replay)
{
    watchRun({replay});
}

void Playtest::watchFrom(const Replay& replay, std::int64_t tick)
{
    watch(replay);
    if (isWatching())
        m_watch->seek(tick);
}

void Playtest::watchLastRun()
{
    watchRun(lastRun());
}

void Playtest::watchRun(const TestRun& run)
{
    if (!canPlay())
        return;
    if (isPlaying())
        m_player->view().setPaused(true);
    if (!m_watch) {
        m_watch = new WatchPanel(m_player->options());
        addWidget(m_watch);
        setSizes({width() / 2, width() / 2});
        pauseFor(*m_watch);
        connect(m_watch, &WatchPanel::finished, this, qOverload<>(&QWidget::setFocus));
    }
    m_watch->watch(run);
}

TestRun Playtest::lastRun() const
{
    return isPlaying() ? m_player->view().session().run() : m_lastRun.value();
}

void Playtest::keepRun()
{
    // A run in which no ball was served does not replace one worth looking at.
    if (!isPlaying() || (m_lastRun && !m_player->view().session().hasBegun()))
        return;
    m_lastRun = lastRun();
    m_lastRunLevel = m_level;
    emit lastRunChanged();
}

void Playtest::stop()
{
    if (!isPlaying())
        return;
    keepRun();
    m_setAside.reset();
    m_player->view().stop();
    showPage(m_canvas);
    setFocus();
    emit playingChanged(false);
}

} // namespace ringbrick
