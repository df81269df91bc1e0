#include "editor/insight/tuning_run.h"

#include "editor/document/tuning_edits.h"
#include "editor/insight/alike_in_play.h"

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
    connect(&m_work, &QFutureWatcherBase::finished, this, &TuningRun::finish);
    connect(&document, &Document::packReset, this, &TuningRun::cancel);
}

TuningRun::~TuningRun()
{
    m_stop.request_stop();
}

void TuningRun::start(const std::map<int, double>& targets, const TuningGoal& goal)
{
    forget();
    m_stop = {};
    m_progress = std::make_shared<Progress>();
    const auto pack = std::make_shared<const Pack>(m_document.pack().withoutLevels());
    std::vector<TunedLevel> jobs;
    jobs.reserve(targets.size());
    for (const auto& [level, target] : targets) {
        jobs.push_back({m_document.levelKey(level), target, m_document.pack().levels[level]});
        m_targets[jobs.back().key] = target;
    }
    m_work.setFuture(QtConcurrent::run(
        [pack, goal, progress = m_progress,
         stop = m_stop.get_token()](std::vector<TunedLevel> levels) {
            for (TunedLevel& job : levels) {
                if (stop.stop_requested())
                    break;
                TuningGoal own = goal;
                own.clearRate = job.target;
                measure(job.result, {0, stop, &progress->games}, [&](const Harness& harness) {
                    job.tuning = tune(*pack, job.before, own, harness);
                    job.result = {pack, job.tuning.level, job.tuning.trial, job.tuning.report};
                });
                progress->games = 0;
                ++progress->levels;
            }
            return levels;
        },
        std::move(jobs)));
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
    m_progress.reset();
    m_targets.clear();
    m_outcome.clear();
}

double TuningRun::shareDone() const
{
    return m_progress ? (m_progress->levels + 1.0 * m_progress->games / mostTuningGames) /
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
    // An undo step would cancel the drag.
    if (m_document.isDragging()) {
        m_retry.start();
        return;
    }
    m_progress.reset();
    m_outcome = m_work.result();
    const Pack& pack = m_document.pack();
    m_document.perform(m_outcome.size() == 1 ? tr("Tune Level") : tr("Tune Pack"), [&] {
        for (TunedLevel& each : m_outcome) {
            const std::optional<int> level = indexOf(each.key);
            each.isOvertaken = !level || !areAlikeInPlay(*each.result.pack, each.before, pack,
                                                         pack.levels[*level]);
            if (each.isOvertaken)
                continue;
            // The figure that the designer has seen, rather than another sample of it.
            const BotResult* seen = m_runs.resultFor(*level);
            if (seen && !m_runs.isStale(*level) && seen->trial.skill == each.tuning.trial.skill)
                each.tuning.clearRateBefore = seen->report.clearRate();
            // From the level as it is now, which may have a new name or look.

            retuneLevel(m_document, *level, turned(pack, pack.levels[*level], each.tuning.turns));
        }
    });
    std::map<int, BotResult> results;
    for (const TunedLevel& each : m_outcome) {
        if (!each.isOvertaken)
            results.emplace(indexOf(each.key).value(), each.result);
    }
    m_runs.adopt(results);
    emit changed();
}

} // namespace ringbrick
