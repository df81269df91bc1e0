#include "editor/insight/difficulty_panel.h"

#include "editor/document/tuning_edits.h"
#include "editor/insight/bots_panel.h"
#include "editor/insight/difficulty_curve.h"
#include "editor/insight/dock_parts.h"
#include "editor/insight/tuning_list.h"
#include "editor/panels/user_at_work.h"
#include "engine/analysis/run_chance.h"
#include "engine/ui/captions.h"

#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QSettings>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

#include <numeric>

namespace ringbrick {
namespace {

constexpr int progressSteps = 1'000;
constexpr int progressInterval = 50; ///< Milliseconds.

QString keyOfDial(const DialInfo& info)
{
    return "tuning/" + QString::fromUtf8(QByteArrayView(info.name));
}

} // namespace

DifficultyPanel::DifficultyPanel(Document& document, BotsPanel& bots, QWidget* parent)
    : QWidget(parent), m_document(document), m_bots(bots), m_tuning(document, bots.runs()),
      m_curve(new DifficultyCurve), m_status(makeNote({})), m_progress(new QProgressBar)
{
    QBoxLayout* column = tight(new QVBoxLayout(this));
    column->setContentsMargins(4, 0, 4, 2);
    column->setSpacing(2);
    column->addWidget(makeBar());
    QBoxLayout* middle = tight(new QHBoxLayout);
    m_curve->setObjectName("difficultyCurve");
    middle->addWidget(m_curve, 2);
    auto* list = new TuningList(document, m_tuning, this);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    middle->addWidget(list, 1);
    column->addLayout(middle, 1);

    QBoxLayout* foot = tight(new QHBoxLayout);
    m_status->setObjectName("difficultyStatus");
    m_status->setWordWrap(false);
    m_status->setMinimumWidth(1);
    foot->addWidget(m_status);
    m_progress->setRange(0, progressSteps);
    foot->addWidget(m_progress, 1);
    foot->addStretch();
    m_cancel = addButton(*foot, "tuningCancel", tr("Cancel"), {});
    connect(m_cancel, &QPushButton::clicked, this, &DifficultyPanel::cancel);
    // The curve must not jump under the pointer when the button comes.
    m_status->setMinimumHeight(m_cancel->sizeHint().height());
    m_progress->setMaximumHeight(m_cancel->sizeHint().height());
    column->addLayout(foot);

    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &DifficultyPanel::refresh);
    m_curve->setTips([this](int level) { return tipOf(level); });
    m_progressTimer.setInterval(progressInterval);
    connect(&m_progressTimer, &QTimer::timeout, this, &DifficultyPanel::showProgress);
    connect(m_curve, &DifficultyCurve::levelChosen, this, [this](int level) {
        m_document.interrupt();
        m_document.setLevelIndex(level);
    });
    connect(m_curve, &DifficultyCurve::rateAsked, this, [this](int level, double rate) {
        m_levelRate->setValue(qRound(100 * rate));
        tune({{level, rate}});
    });
    connect(&bots.runs(), &BotRuns::changed, this, &DifficultyPanel::followRuns);
    connect(&bots, &BotsPanel::skillChanged, this, &DifficultyPanel::refresh);
    connect(&m_tuning, &TuningRun::changed, this, &DifficultyPanel::refresh);
    connect(&document, &Document::levelSwitched, this, &DifficultyPanel::refresh);
    connect(&document, &Document::historyChanged, this, &DifficultyPanel::refreshSoon);
}

QToolBar* DifficultyPanel::makeBar()
{
    auto* bar = new QToolBar;
    const auto add = [&](const char* name, const QString& text, const QString& help,
                         void (DifficultyPanel::*run)()) {
        QAction* action = bar->addAction(text, this, run);
        action->setToolTip(help);
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
        button->setObjectName(name);
        button->setAutoRaise(false);
        button->setFocusPolicy(Qt::TabFocus);
        return button;
    };
    add("difficultyMeasure", tr("Measure"),
        tr("The bot plays each level that has no figures yet, or has changed."),
        &DifficultyPanel::measure);
    add("difficultySort", tr("Sort"),
        tr("Puts the levels in order of difficulty, the easiest first."),
        &DifficultyPanel::sortLevels);
    bar->addSeparator();
    add("difficultyTuneLevel", tr("Tune Level to"),
        tr("Changes this level's numbers until the bot clears it that often."),
        &DifficultyPanel::tuneLevel);
    m_levelRate = addRate(*bar, "levelRate", tr("How often this level should be cleared"), 70);
    bar->addSeparator();
    QWidget* pack = add("difficultyTunePack", tr("Tune Pack to"),
                        tr("Tunes every level, evenly from the first rate to the last."),
                        &DifficultyPanel::tunePack);
    m_firstRate = addRate(*bar, "firstRate", tr("How often the first level should be cleared"), 95);
    bar->addWidget(new QLabel(" → "));
    m_lastRate = addRate(*bar, "lastRate", tr("How often the last level should be cleared"), 40);
    for (QWidget* part : std::initializer_list<QWidget*>{pack, m_firstRate, m_lastRate})
        part->installEventFilter(this);
    for (const QSpinBox* rate : {m_firstRate, m_lastRate})
        connect(rate, &QSpinBox::valueChanged, this, [this] {
            m_curve->setGuide(std::pair(m_firstRate->value() / 100.0, m_lastRate->value() / 100.0));
        });
    bar->addSeparator();
    QMenu* dials = makeDialsMenu();
    bar->addAction(dials->menuAction());
    auto* button = static_cast<QToolButton*>(bar->widgetForAction(dials->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(false);
    button->setFocusPolicy(Qt::TabFocus);
    return bar;
}

QSpinBox* DifficultyPanel::addRate(QToolBar& bar, const char* name, const QString& help,
                                   int percent)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(help);
    box->setToolTip(help);
    box->setRange(1, 99);
    box->setSingleStep(5);
    box->setSuffix("%");
    box->setValue(percent);
    bar.addWidget(box);
    return box;
}

QMenu* DifficultyPanel::makeDialsMenu()
{
    auto* menu = new QMenu(tr("May Change"), this);
    menu->menuAction()->setToolTip(tr("What tuning may change. It never changes the bricks."));
    for (const DialInfo& info : dialTable) {
        QAction* action = menu->addAction(QCoreApplication::translate("Dial", info.label));
        action->setObjectName(keyOfDial(info));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, menu, dial = info.dial](bool isAllowed) {
            if (isAllowed)
                m_dials.insert(dial);
            else
                m_dials.erase(dial);
            // One must stay.
            for (QAction* each : menu->actions())
                each->setEnabled(!each->isChecked() || m_dials.size() > 1);
        });
        connect(action, &QAction::triggered, this, [action](bool isAllowed) {
            QSettings().setValue(action->objectName(), isAllowed);
        });
        action->setChecked(QSettings()
                               .value(action->objectName(), TuningGoal().dials.contains(info.dial))
                               .toBool());
    }
    return menu;
}

bool DifficultyPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        m_curve->setGuide(std::pair(m_firstRate->value() / 100.0, m_lastRate->value() / 100.0));
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        m_curve->setGuide({});
    return false;
}

void DifficultyPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

const BotReport* DifficultyPanel::reportOf(int level) const
{
    const BotResult* result = m_bots.runs().resultFor(level);
    return result && result->trial.skill == m_bots.skill() ? &result->report : nullptr;
}

std::vector<int> DifficultyPanel::unmeasured() const
{
    std::vector<int> levels;
    for (int level = 0; level < std::ssize(m_document.pack().levels); ++level) {
        if (!reportOf(level) || m_bots.runs().isStale(level))
            levels.push_back(level);
    }
    return levels;
}

void DifficultyPanel::measure()
{
    m_document.interrupt();
    if (const std::vector<int> levels = unmeasured(); !levels.empty()) {
        m_bots.runs().start(levels, {m_bots.skill()});
        m_isMeasuring = true;
    }
    refresh();
}

void DifficultyPanel::sortLevels()
{
    measure();
    m_sortsWhenMeasured = true;
    followRuns();
}

void DifficultyPanel::followRuns()
{
    m_isMeasuring = m_isMeasuring && m_bots.runs().isRunning();
    if (m_sortsWhenMeasured && !m_isMeasuring)
        sortIfMeasured();
    refreshSoon();
}

void DifficultyPanel::sortIfMeasured()
{
    if (isUserAtWorkOrTyping(m_document)) {
        QTimer::singleShot(progressInterval, this, &DifficultyPanel::followRuns);
        return;
    }
    m_sortsWhenMeasured = false;
    if (!unmeasured().empty()) {
        emit noticed(
            tr("The levels were not sorted, as some have no figures for their present state."));
        return;
    }
    std::vector<int> order(m_document.pack().levels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int level) {
        return reportOf(level)->difficulty().value_or(Difficulty{infinity}).value;
    });
    if (std::ranges::is_sorted(order))
        emit noticed(tr("The levels are in order of difficulty already."));
    else
        m_document.perform(tr("Sort by Difficulty"), [&] { reorderLevels(m_document, order); });
}

void DifficultyPanel::tuneLevel()
{
    tune({{m_document.levelIndex(), m_levelRate->value() / 100.0}});
}

void DifficultyPanel::tunePack()
{
    const auto count = static_cast<int>(m_document.pack().levels.size());
    std::map<int, double> targets;
    for (int level = 0; level < count; ++level)
        targets[level] =
            rateOnCurve(m_firstRate->value() / 100.0, m_lastRate->value() / 100.0, level, count);
    tune(targets);
}

void DifficultyPanel::tune(const std::map<int, double>& targets)
{
    m_document.interrupt();
    m_tuning.start(targets, {.dials = m_dials, .skill = m_bots.skill()});
}

void DifficultyPanel::cancel()
{
    m_sortsWhenMeasured = false;
    m_isMeasuring && !m_tuning.isRunning() ? m_bots.runs().cancel() : m_tuning.cancel();
}

void DifficultyPanel::refreshSoon()
{
    if (!m_refreshTimer.isActive())
        m_refreshTimer.start();
}

void DifficultyPanel::refresh()
{
    if (!isVisible())
        return;
    const Pack& pack = m_document.pack();
    std::vector<DifficultyCurve::Point> points(pack.levels.size());
    for (int level = 0; DifficultyCurve::Point & point : points) {
        point.target = m_tuning.targetOf(level);
        if (const BotReport* report = reportOf(level)) {
            const std::optional<Difficulty> difficulty = report->difficulty();
            point.rate = report->clearRate();
            point.range = report->clearRateRange();
            point.lives = difficulty ? difficulty->value : infinity;
            point.isStale = m_bots.runs().isStale(level);
        }
        ++level;
    }
    m_curve->setPoints(std::move(points), m_document.levelIndex());

    const bool isBusy = m_tuning.isRunning() || m_isMeasuring;
    if (!isBusy)
        m_status->setText(runText());
    m_progress->setVisible(isBusy);
    m_cancel->setVisible(isBusy || !m_tuning.outcome().empty());
    m_cancel->setText(isBusy ? tr("Cancel") : tr("Close List"));
    isBusy ? m_progressTimer.start() : m_progressTimer.stop();
    if (isBusy)
        showProgress();
}

QString DifficultyPanel::tipOf(int level) const
{
    QString title = levelTitle(m_document.pack(), level);
    const BotReport* report = reportOf(level);
    if (!report)
        return title;
    const std::optional<Difficulty> difficulty = report->difficulty();
    return QStringList{title, tr("%L1% cleared").arg(qRound(100 * report->clearRate())),
                       difficulty ? tr("A win costs %L1 lives (%L2–%L3)")
                                        .arg(difficulty->value, 0, 'f', 2)
                                        .arg(difficulty->low, 0, 'f', 2)
                                        .arg(difficulty->high, 0, 'f', 2)
                                  : tr("Never won, even with endless lives")}
        .join(u'\n');
}

void DifficultyPanel::showProgress()
{
    if (m_tuning.isWaiting())
        m_status->setText(tr("Waiting for your edit to end"));
    else
        m_status->setText(m_tuning.isRunning() ? tr("Tuning") : tr("Measuring"));
    const BotRuns& runs = m_bots.runs();
    const double share = m_tuning.isRunning()
                             ? m_tuning.shareDone()
                             : 1.0 * runs.gamesDone() / std::max(runs.gamesWanted(), 1);
    m_progress->setValue(qRound(share * progressSteps));
}

QString DifficultyPanel::runText() const
{
    if (const std::vector<int> missing = unmeasured(); !missing.empty())
        return tr("Measure %Ln level(s) to see the chance of a whole run.", nullptr,
                  static_cast<int>(missing.size()));
    const Pack& pack = m_document.pack();
    RunChance run(pack);
    for (int level = 0; level < std::ssize(pack.levels); ++level)
        run.add(*reportOf(level));
    const double percent = std::round(1'000 * run.chance()) / 10;
    const QString chance =
        percent == 0 && run.chance() > 0 ? tr("under %L1%").arg(0.1) : tr("%L1%").arg(percent);
    const QString whole =
        tr("A whole run with %Ln life(s): %1 cleared.", nullptr, run.livesAtStart()).arg(chance);
    return run.chance() < 0.5
               ? QString(whole + u' ' +
                         tr("A typical run ends in level %L1.").arg(run.usualLevels() + 1))
               : whole;
}

} // namespace ringbrick
