#include "editor/insight/tuning_run.h"

#include "editor/document/tuning_edits.h"
#include "editor/insight/alike_in_play.h"
#include "editor/panels/user_at_work.h"

#include <QtConcurrentRun>

namespace ringbrick {
namespace {

constexpr int retryMilliseconds = 100;

} // namespace

TuningRun::TuningRun(Document& document, BotRuns& runs, QObject* parent)
    : QObject(parent), m_document(document), m_runs(runs)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryMilliseconds);
    connect(&m_retry, &QTimer::timeout, this, &TuningRun::finish);
    connect(&m_work, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (isRunning())
            m_done.emplace(m_work.resultAt(index).key, m_work.resultAt(index));
    });
    connect(&m_work, &QFutureWatcherBase::finished, this, &TuningRun::finish);
    // The list tells of a step, and goes when that is undone.
    connect(&document, &Document::historyChanged, this, [this] {
        if (!m_outcome.empty() && m_document.history().index() < m_step)
            cancel();
    });
    connect(&document, &Document::packReset, this, &TuningRun::cancel);
}

TuningRun::~TuningRun()
{
    m_stop.request_stop();
}

void TuningRun::start(const std::map<int, double>& targets, const TuningGoal& goal)
{
    if (!isRunning())
        forget();
    m_stop.request_stop();
    m_stop = {};
    m_retry.stop();
    m_games = std::make_shared<std::atomic<int>>(0);
    for (const auto& [level, target] : targets) {
        m_targets[m_document.levelKey(level)] = target;
        m_done.erase(m_document.levelKey(level));
    }
    std::vector<TunedLevel> jobs;
    for (int level = 0; level < std::ssize(m_document.pack().levels); ++level) {
        const int key = m_document.levelKey(level);
        if (m_targets.contains(key) && !m_done.contains(key))
            jobs.push_back({key, m_targets.at(key), m_document.pack().levels[level]});
    }
    const auto pack = std::make_shared<const Pack>(m_document.pack().withoutLevels());
    const auto work = [pack, goal, games = m_games, stop = m_stop.get_token()](
                          QPromise<TunedLevel>& promise, std::vector<TunedLevel> levels) {
        for (TunedLevel& job : levels) {
            TuningGoal own = goal;
            own.clearRate = job.target;
            measure(job.result, {0, stop, games.get()}, [&](const Harness& harness) {
                job.tuning = tune(*pack, job.before, own, harness);
                job.result = {pack, job.tuning.level, job.tuning.trial, job.tuning.report};
            });
            if (stop.stop_requested())
                return;
            *games = 0;
            promise.addResult(std::move(job));
        }
    };
    m_work.setFuture(QtConcurrent::run(&m_thread, work, std::move(jobs)));
    emit changed();
}

void TuningRun::cancel()
{
    forget();
    emit changed();
}

void TuningRun::forget()
{
    m_stop.request_stop();
    m_retry.stop();
    m_games.reset();
    m_targets.clear();
    m_done.clear();
    m_outcome.clear();
}

double TuningRun::shareDone() const
{
    return isRunning() ? (static_cast<double>(m_done.size()) + 1.0 * *m_games / mostTuningGames) /
                             static_cast<double>(m_targets.size())
                       : 0;
}

std::optional<double> TuningRun::targetOf(int level) const
{
    const auto entry = m_targets.find(m_document.levelKey(level));
    return entry == m_targets.end() ? std::nullopt : std::optional(entry->second);
}

std::optional<int> TuningRun::indexOf(int key) const
{
    for (int level = 0; level < std::ssize(m_document.pack().levels); ++level) {
        if (m_document.levelKey(level) == key)
            return level;
    }
    return std::nullopt;
}

void TuningRun::finish()
{
    if (!isRunning())
        return;
    if (isUserAtWorkOrTyping(m_document)) {
        m_retry.start();
        return;
    }
    m_games.reset();
    const Pack& pack = m_document.pack();
    std::map<int, Level> tuned;
    std::map<int, BotResult> results;
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        auto done = m_done.extract(m_document.levelKey(level));
        if (!done)
            continue;
        TunedLevel& each = m_outcome.emplace_back(std::move(done.mapped()));
        each.isOvertaken =
            !areAlikeInPlay(*each.result.pack, each.before, pack, pack.levels[level]);
        if (each.isOvertaken)
            continue;
        // The figure that the designer has seen, rather than another sample of it.
        const BotResult* seen = m_runs.resultFor(level);
        if (seen && !m_runs.isStale(level) && seen->trial.skill == each.tuning.trial.skill)
            each.tuning.clearRateBefore = seen->report.clearRate();
        // From the level as it is now, which may have a new name or look.
        tuned.emplace(level, turned(pack, pack.levels[level], each.tuning.turns));
        results.emplace(level, each.result);
    }
    m_done.clear();
    m_step = 0;
    m_document.perform(m_targets.size() == 1 ? tr("Tune Level") : tr("Tune Pack"),
                       [&] { retuneLevels(m_document, tuned); });
    m_step = m_document.history().index();
    m_runs.adopt(results);
    emit changed();
}

} // namespace ringbrick
