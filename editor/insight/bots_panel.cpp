#include "editor/insight/bots_panel.h"

#include "editor/insight/bar_chart.h"
#include "editor/panels/scrolling.h"
#include "engine/picture/captions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

#include <numeric>

namespace ringbrick {
namespace {

constexpr int histogramBins = 20;
constexpr int progressMilliseconds = 50;

enum WatchButton { Typical, Slowest, Failed };

QString labelOf(const Skill& skill)
{
    return QCoreApplication::translate("Skill", skill.label);
}

QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text, const QString& help)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
    row.addWidget(button);
    return button;
}

QLabel* makeNote(const QString& text)
{
    auto* note = new QLabel(text);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    return note;
}

QBoxLayout* tight(QBoxLayout* layout)
{
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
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
    column->addWidget(makeFigures());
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

QLabel* BotsPanel::addFigure(QFormLayout& rows, const char* name, const QString& label,
                             const QString& help)
{
    QLabel* figure = makeNote({});
    figure->setObjectName(name);
    rows.addRow(label, figure);
    for (QWidget* part : {static_cast<QWidget*>(figure), rows.labelForField(figure)})
        part->setToolTip("<p>" + help.toHtmlEscaped() + "</p>");
    return figure;
}

QWidget* BotsPanel::makeFigures()
{
    m_figures = new QWidget;
    QBoxLayout* column = tight(new QVBoxLayout(m_figures));
    auto* rows = new QFormLayout;
    rows->setVerticalSpacing(2);
    rows->setHorizontalSpacing(12);
    m_cleared = addFigure(*rows, "botsCleared", tr("Cleared"),
                          tr("The share of games won, and the range that holds the bot's true rate "
                             "95 times in 100."));
    m_lost = addFigure(*rows, "botsLost", tr("Balls lost"), tr("Those that cost a life."));
    m_stuck = addFigure(*rows, "botsStuck", tr("Stuck"),
                        tr("Games in which no brick was damaged for five minutes."));
    m_time = addFigure(*rows, "botsTime", tr("Time"),
                       tr("The median time of the games won, and the time within which nine in ten "
                          "of them ended."));
    column->addLayout(rows);
    m_histogram = new BarChart(tr("Clear times"));
    m_histogram->setObjectName("botsHistogram");
    column->addWidget(m_histogram);

    m_heat = new QCheckBox(tr("Heat map on the canvas"));
    m_heat->setObjectName("botsHeat");
    m_heat->setToolTip(tr("Shows when each brick falls, and marks the last ones standing."));
    m_heat->setFocusPolicy(Qt::TabFocus);
    m_heat->setChecked(true);
    connect(m_heat, &QCheckBox::toggled, this, &BotsPanel::heatChanged);
    column->addWidget(m_heat);

    column->addWidget(new QLabel(tr("Watch a game")));
    QBoxLayout* row = tight(new QHBoxLayout);
    m_watchButtons = {
        addButton(*row, "watchTypical", tr("Typical"), tr("A game won in the median time.")),
        addButton(*row, "watchSlowest", tr("Slowest"), tr("The slowest game won.")),
        addButton(*row, "watchLost", tr("Lost"), tr("A game that was lost, or got stuck."))};
    for (const int button : {Typical, Slowest, Failed})
        connect(m_watchButtons[button], &QPushButton::clicked, this,
                [this, button] { watch(button); });
    column->addLayout(row);
    return m_figures;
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
    return result && m_heat->isChecked() && !m_runs.isStale(m_document.levelIndex())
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
    if (result)
        showFigures(*result, m_runs.isStale(m_document.levelIndex()));
    else
        m_status->setText(tr("A bot plays %1 games, and shows how hard the level is and which "
                             "bricks make it drag.")
                              .arg(Trial().games));
    showCurve();
    emit heatChanged();
}

void BotsPanel::showFigures(const BotResult& result, bool isStale)
{
    const BotReport& report = result.report;
    m_status->setText(
        isStale ? tr("Stale: the level has changed.")
                : tr("%1 bot, %L2 games").arg(labelOf(result.trial.skill)).arg(report.games()));
    m_figures->setEnabled(!isStale);
    const auto [low, high] = report.clearRateRange();
    m_cleared->setText(tr("%L1% (%L2–%L3%)")
                           .arg(100 * report.clearRate())
                           .arg(std::floor(100 * low))
                           .arg(std::ceil(100 * high)));
    m_lost->setText(tr("%L1 a game").arg(report.ballsLostPerGame(), 0, 'f', 2));
    const int overtime = report.count(Outcome::OutOfTime);
    const QString stuck = locale().toString(report.count(Outcome::Stuck));
    m_stuck->setText(overtime > 0 ? tr("%1, and %L2 out of time").arg(stuck).arg(overtime) : stuck);
    for (const int button : {Typical, Slowest, Failed})
        m_watchButtons[button]->setEnabled(gameToWatch(button).has_value());

    const std::optional<double> median = report.clearSeconds(0.5);
    m_histogram->setVisible(median.has_value());
    m_time->setText(
        median ? tr("%1, 90% in %2").arg(clockText(*median), clockText(*report.clearSeconds(0.9)))
               : tr("Never cleared"));
    if (!median)
        return;
    const double binSeconds = std::floor(*report.clearSeconds(1) / histogramBins) + 1;
    const std::vector<int> counts = report.histogram(histogramBins, binSeconds * histogramBins);
    std::vector<BarChart::Bar> bars;
    bars.reserve(histogramBins);
    for (int bin = 0; bin < histogramBins; ++bin) {
        bars.push_back({counts[bin] > 0
                            ? std::optional(1.0 * counts[bin] / std::ranges::max(counts))
                            : std::nullopt,
                        tr("%1 to %2: %L3 games")
                            .arg(clockText(bin * binSeconds), clockText((bin + 1) * binSeconds))
                            .arg(counts[bin]),
                        static_cast<int>(*median / binSeconds) == bin});
    }
    m_histogram->setBars(std::move(bars), clockText(0), clockText(binSeconds * histogramBins));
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

std::optional<int> BotsPanel::gameToWatch(int button) const
{
    const BotReport& report = m_runs.resultFor(m_document.levelIndex())->report;
    return button == Failed ? report.failedGame() : report.clearedGame(button == Typical ? 0.5 : 1);
}

void BotsPanel::watch(int button)
{
    const int level = m_document.levelIndex();
    const Trial& trial = m_runs.resultFor(level)->trial;
    Pack single = m_document.pack().only(level);
    single.levels[0].name = tr("%1 (%2 bot)")
                                .arg(levelTitle(m_document.pack(), level), labelOf(trial.skill))
                                .toStdString();
    emit watchRequested(replayOf(std::move(single), trial, gameToWatch(button).value()));
}

} // namespace ringbrick
