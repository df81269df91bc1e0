#include "editor/insight/bots_panel.h"

#include "editor/insight/bar_chart.h"
#include "editor/insight/bot_figures.h"
#include "editor/insight/dock_parts.h"
#include "editor/panels/scrolling.h"
#include "engine/ui/captions.h"

#include <QComboBox>

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

#include <numeric>

namespace ringbrick {
namespace {

constexpr int progressMilliseconds = 50;

QString labelOf(const Skill& skill)
{
    return QCoreApplication::translate("Skill", skill.label);
}

} // namespace

BotsPanel::BotsPanel(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_runs(document)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 6);
    column->addWidget(makeControls());
    m_status = makeNote({});
    m_status->setObjectName("botStatus");
    column->addWidget(m_status);
    m_figures = new BotFigures;
    connect(m_figures, &BotFigures::heatToggled, this, &BotsPanel::heatChanged);
    connect(m_figures, &BotFigures::watchRequested, this, &BotsPanel::watch);
    column->addWidget(m_figures);
    column->addWidget(makeCurve());
    QLabel* caveat = makeNote(tr("These are bots' figures, not people's."));
    QFont italic = caveat->font();
    italic.setItalic(true);
    caveat->setFont(italic);
    column->addWidget(caveat);
    column->addStretch();
    setScrollingPage(*this, page);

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
    connect(addButton(*row, "botsCancel", tr("Cancel"), {}), &QPushButton::clicked, &m_runs,
            &BotRuns::cancel);

    m_controls = new QStackedWidget;
    m_controls->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_controls->addWidget(idle);
    m_controls->addWidget(busy);
    return m_controls;
}

QWidget* BotsPanel::makeCurve()
{
    m_curveBox = new QWidget;
    QBoxLayout* column = tight(new QVBoxLayout(m_curveBox));
    column->addSpacing(4);
    column->addWidget(makeNote(tr("Difficulty: balls lost a game; red for games stuck")));
    m_curve = new BarChart(tr("Difficulty curve"));
    m_curve->setObjectName("botsCurve");
    m_curve->setCursor(Qt::PointingHandCursor);
    connect(m_curve, &BarChart::clicked, this, [this](int level) {
        m_document.interrupt();
        m_document.setLevelIndex(level);
    });
    column->addWidget(m_curve);
    return m_curveBox;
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
}

const BotReport* BotsPanel::heat() const
{
    const BotResult* result = m_runs.resultFor(m_document.levelIndex());
    return result && m_figures->wantsHeat() && !m_runs.isStale(m_document.levelIndex())
               ? &result->report
               : nullptr;
}

void BotsPanel::refresh()
{
    m_controls->setCurrentIndex(m_runs.isRunning() ? 1 : 0);
    m_progress->setRange(0, std::max(m_runs.gamesWanted(), 1));
    m_progress->setValue(m_runs.gamesDone());
    m_runs.isRunning() ? m_progressTimer.start() : m_progressTimer.stop();

    const BotResult* result = m_runs.resultFor(m_document.levelIndex());
    m_figures->setVisible(result != nullptr);
    if (result) {
        const bool isStale = m_runs.isStale(m_document.levelIndex());
        m_status->setText(isStale ? tr("Stale: the level has changed.")
                                  : tr("%1 bot, %Ln game(s)", nullptr, result->report.games())
                                        .arg(labelOf(result->trial.skill)));
        m_figures->setEnabled(!isStale);
        m_figures->showReport(result->report);
    } else {
        m_status->setText(tr("A bot plays %1 games, and shows how hard the level is and which "
                             "bricks make it drag.")
                              .arg(Trial().games));
    }
    showCurve();
    emit heatChanged();
}

void BotsPanel::showCurve()
{
    const Pack& pack = m_document.pack();
    std::vector<BarChart::Bar> bars(pack.levels.size());
    int measured = 0;
    double highest = 1;
    for (int level = 0; level < std::ssize(bars); ++level) {
        bars[level].tip = levelTitle(pack, level);
        // Figures of different bots do not make one curve.
        const BotResult* result = m_runs.resultFor(level);
        if (!result || result->trial.skill != skill())
            continue;
        const BotReport& report = result->report;
        ++measured;
        highest = std::max(highest, std::ceil(report.ballsLostPerGame()));
        bars[level] = {report.ballsLostPerGame(),
                       tr("%1\n%2 balls lost a game, %3% cleared")
                           .arg(bars[level].tip,
                                locale().toString(report.ballsLostPerGame(), 'f', 2),
                                locale().toString(100 * report.clearRate())),
                       level == m_document.levelIndex(), m_runs.isStale(level),
                       1.0 * (report.count(Outcome::Stuck) + report.count(Outcome::OutOfTime)) /
                           report.games()};
    }
    for (BarChart::Bar& bar : bars) {
        if (bar.height)
            *bar.height /= highest;
    }
    m_curveBox->setVisible(measured > 1);
    m_curve->setBars(std::move(bars), tr("Level 1"),
                     locale().toString(qulonglong{pack.levels.size()}), locale().toString(highest));
}

void BotsPanel::watch(int game)
{
    const int level = m_document.levelIndex();
    const Trial& trial = m_runs.resultFor(level)->trial;
    Pack single = m_document.pack().only(level);
    single.levels[0].name = tr("%1 (%2 bot)")
                                .arg(levelTitle(m_document.pack(), level), labelOf(trial.skill))
                                .toStdString();
    emit watchRequested(replayOf(std::move(single), trial, game));
}

} // namespace ringbrick
