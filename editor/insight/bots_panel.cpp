#include "editor/insight/bots_panel.h"

#include "editor/insight/advice_list.h"
#include "editor/insight/bot_figures.h"
#include "editor/insight/brick_objects.h"
#include "editor/insight/dock_parts.h"
#include "editor/insight/figure_table.h"
#include "editor/insight/friends_list.h"
#include "editor/panels/scrolling.h"
#include "engine/ui/captions.h"

#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

#include <numeric>

namespace ringbrick {
namespace {

constexpr int progressMilliseconds = 50;
constexpr int layoutMilliseconds = 60;
constexpr auto rerunKey = "bots/rerun";

QString labelOf(const Skill& skill)
{
    return QCoreApplication::translate("Skill", skill.label);
}

} // namespace

BotsPanel::BotsPanel(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_runs(document), m_reruns(document, m_runs),
      m_replays(document), m_table(new FigureTable), m_advice(new AdviceList),
      m_figures(new BotFigures), m_friends(new FriendsList(document, m_replays))
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 4, 8, 6);
    column->setSpacing(4);
    column->addWidget(makeControls());
    column->addLayout(makeStatus());
    column->addWidget(m_table);
    for (QWidget* section : std::initializer_list<QWidget*>{m_advice, m_friends, m_figures}) {
        section->layout()->setContentsMargins(0, 4, 0, 0);
        column->addWidget(section);
    }
    m_caveat = makeNote(tr("These are bots' figures, not people's."));
    QFont italic = m_caveat->font();
    italic.setItalic(true);
    m_caveat->setFont(italic);
    column->addWidget(m_caveat);
    column->addStretch();
    setScrollingPage(*this, page);

    connect(m_figures, &BotFigures::heatToggled, this, &BotsPanel::overlaysChanged);
    connect(m_figures, &BotFigures::watchRequested, this, [this](int game) { watch({game}); });
    connect(m_advice, &AdviceList::calloutsChanged, this, &BotsPanel::overlaysChanged);
    connect(m_advice, &AdviceList::clicked, this, &BotsPanel::pickAdvice);
    connect(m_advice, &AdviceList::watchRequested, this, &BotsPanel::watch);
    connect(&document, &Document::selectionChanged, m_advice, [this] { m_advice->setPicked(-1); });
    connect(m_friends, &FriendsList::addRequested, this, &BotsPanel::replaysWanted);
    connect(m_friends, &FriendsList::watchRequested, this,
            [this](const Replay& replay) { emit watchRequested(replay, 0); });
    connect(&m_replays, &FriendsReplays::changed, this, &BotsPanel::overlaysChanged);
    connect(&m_replays, &FriendsReplays::finished, this, &BotsPanel::showNewReplays);
    connect(&document, &Document::changed, this, [this] { m_awaitsReplays = false; });
    connect(&document, &Document::levelSwitched, this, [this] { m_awaitsReplays = false; });

    m_progressTimer.setInterval(progressMilliseconds);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progress->setValue(m_runs.gamesDone()); });
    connect(&m_runs, &BotRuns::changed, this, &BotsPanel::refresh);
    connect(&document, &Document::levelSwitched, this, &BotsPanel::refresh);
    refresh();
}

QSize BotsPanel::minimumSizeHint() const
{
    return {widthToShow(*this, *m_controls), QScrollArea::minimumSizeHint().height()};
}

QWidget* BotsPanel::makeControls()
{
    m_skill = new QComboBox;
    m_skill->setObjectName("botSkill");
    m_skill->setAccessibleName(tr("The bot's skill"));
    m_skill->setToolTip(m_skill->accessibleName());
    m_skill->setFocusPolicy(Qt::TabFocus);
    for (const Skill& each : skills)
        m_skill->addItem(labelOf(each));
    m_skill->setCurrentText(labelOf(usualSkill));
    connect(m_skill, &QComboBox::currentIndexChanged, this, &BotsPanel::skillChanged);
    connect(m_skill, &QComboBox::currentIndexChanged, this, &BotsPanel::refresh);

    auto* idle = new QWidget;
    QBoxLayout* row = tight(new QHBoxLayout(idle));
    row->addWidget(m_skill);
    const int games = Trial().games;
    connect(addButton(*row, "botsPlayLevel", tr("Run"),
                      tr("The bot plays this level %1 times.").arg(games)),
            &QPushButton::clicked, this, &BotsPanel::playLevel);
    connect(addButton(*row, "botsPlayPack", tr("Run Pack"),
                      tr("The bot plays every level %1 times.").arg(games)),
            &QPushButton::clicked, this, &BotsPanel::playPack);

    auto* busy = new QWidget;
    row = tight(new QHBoxLayout(busy));
    m_progress = new QProgressBar;
    row->addWidget(m_progress, 1);
    connect(addButton(*row, "botsCancel", tr("Cancel"), {}), &QPushButton::clicked, this, [this] {
        m_runs.cancel();
        m_reruns.skipOnce();
    });

    m_controls = new QStackedWidget;
    m_controls->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_controls->addWidget(idle);
    m_controls->addWidget(busy);
    return m_controls;
}

QLayout* BotsPanel::makeStatus()
{
    m_status = makeNote({});
    m_status->setObjectName("botStatus");
    m_rerunSwitch = makeSwitch("botsRerun", tr("Auto"),
                               tr("Runs the bot again by itself after each change to the level."));
    m_rerunSwitch->setChecked(QSettings().value(rerunKey, true).toBool());
    connect(m_rerunSwitch, &QCheckBox::toggled, this, [this](bool isOn) {
        QSettings().setValue(rerunKey, isOn);
        switchReruns();
    });
    QBoxLayout* row = tight(new QHBoxLayout);
    row->addWidget(m_status, 1);
    row->addWidget(m_rerunSwitch);
    return row;
}

const Skill& BotsPanel::skill() const
{
    return skills[m_skill->currentIndex()];
}

void BotsPanel::playLevel()
{
    m_document.interrupt();
    m_runs.start({m_document.levelIndex()}, {skill()});
}

void BotsPanel::playPack()
{
    m_document.interrupt();
    std::vector<int> levels(m_document.pack().levels.size());
    std::iota(levels.begin(), levels.end(), 0);
    m_runs.start(levels, {skill()});
    emit packStarted();
}

void BotsPanel::setInView(bool isInView)
{
    m_isInView = isInView;
    switchReruns();
    emit overlaysChanged();
}

void BotsPanel::switchReruns()
{
    m_reruns.setOn(m_isInView && m_rerunSwitch->isChecked());
}

const BotResult* BotsPanel::freshResult() const
{
    const BotResult* result = m_runs.resultFor(m_document.levelIndex());
    return result && !m_runs.isStale(m_document.levelIndex()) ? result : nullptr;
}

const BotReport* BotsPanel::heat() const
{
    return m_isInView && freshResult() && m_figures->wantsHeat() ? &freshResult()->report : nullptr;
}

std::vector<Callout> BotsPanel::callouts() const
{
    return m_isInView && freshResult() && m_advice->wantsCallouts() ? m_advice->callouts()
                                                                    : std::vector<Callout>();
}

std::vector<Vec2> BotsPanel::friendsLosses() const
{
    return m_isInView ? m_friends->losses() : std::vector<Vec2>();
}

void BotsPanel::pickAdvice(int index)
{
    m_document.interrupt();
    if (!freshResult() || index >= std::ssize(freshResult()->advice))
        return;
    const Advice advice = freshResult()->advice[index];
    m_document.setSelection(objectsOf(m_document.level(), advice.bricks));
    m_advice->setPicked(index);
    ensureWidgetVisible(m_advice->rowOf(index), 0, 0);
    Bounds area;
    for (const std::vector<Vec2>& lane : advice.lanes)
        area = area.united(Bounds::between(lane.front(), lane.back()));
    for (const Advice::Haunt& haunt : advice.haunts)
        area = area.united({haunt.center, haunt.center});
    emit pointedOut(area.grown(m_document.level().arena.shorterSide() / 60));
}

void BotsPanel::addReplays(const QStringList& paths)
{
    m_awaitsReplays = true;
    m_replays.add(paths);
    scrollToFriends();
}

void BotsPanel::showNewReplays(const std::vector<int>& levels)
{
    emit noticed(m_replays.refusals().isEmpty()
                     ? tr("Replays added: %L1.").arg(levels.size())
                     : tr("Replays added: %L1. Not added: %L2; the Bots dock says why.")
                           .arg(levels.size())
                           .arg(m_replays.refusals().size()));
    if (!std::exchange(m_awaitsReplays, false) || m_document.isDragging())
        return;
    if (!levels.empty() && std::ranges::count(levels, m_document.levelIndex()) == 0) {
        m_document.interrupt();
        m_document.setLevelIndex(std::ranges::min(levels));
    }
    scrollToFriends();
}

void BotsPanel::scrollToFriends()
{
    // Once the new rows have been laid out.
    QTimer::singleShot(layoutMilliseconds, this, [this] {
        const int bottom = m_friends->geometry().bottom() + 4 - viewport()->height();
        verticalScrollBar()->setValue(std::min(bottom, m_friends->y()));
    });
}

void BotsPanel::refresh()
{
    m_controls->setCurrentIndex(m_runs.isRunning() ? 1 : 0);
    m_progress->setRange(0, std::max(m_runs.gamesWanted(), 1));
    m_progress->setValue(m_runs.gamesDone());
    m_runs.isRunning() ? m_progressTimer.start() : m_progressTimer.stop();

    const BotResult* result = m_runs.resultFor(m_document.levelIndex());
    const bool isFresh = freshResult() != nullptr;
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_rerunSwitch, m_table, m_advice, m_figures, m_caveat})
        part->setVisible(result != nullptr);
    if (result) {
        m_status->setText(isFresh ? tr("%1, %Ln game(s)", nullptr, result->report.games())
                                        .arg(labelOf(result->trial.skill))
                                  : tr("Stale: the level has changed."));
        m_table->showResults(isFresh ? m_runs.resultBefore(m_document.levelIndex()) : result,
                             freshResult());
        m_advice->showAdvice(result->advice);
        m_figures->showReport(result->report);
    } else {
        m_status->setText(tr("A bot plays %1 games, and shows how hard the level is and which "
                             "bricks make it drag.")
                              .arg(Trial().games));
    }
    m_advice->setEnabled(isFresh);
    m_figures->setEnabled(isFresh);
    emit overlaysChanged();
}

void BotsPanel::watch(GameMoment moment)
{
    const int level = m_document.levelIndex();
    const Trial& trial = m_runs.resultFor(level)->trial;
    Pack single = m_document.pack().only(level);
    single.levels[0].name = tr("%1 (%2 bot)")
                                .arg(levelTitle(m_document.pack(), level), labelOf(trial.skill))
                                .toStdString();
    emit watchRequested(replayOf(std::move(single), trial, moment.game), moment.tick);
}

} // namespace ringbrick
