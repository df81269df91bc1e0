#include "editor/insight/bot_runs.h"

#include "editor/insight/alike_in_play.h"

#include <QtConcurrentRun>

namespace ringbrick {
namespace {

constexpr int mostHomeless = 8;

} // namespace

void measure(BotResult& job, Harness harness, const std::function<void(const Harness&)>& play)
{
    TallyKeeper keeper;
    harness.lookOn = [&keeper](const Game& game) { return keeper.lookOn(game); };
    play(harness);
    job.advice = adviceOn(*job.pack, job.level, job.trial.skill, keeper.tally());
    job.ballsLostMargin = keeper.tally().livesLostMargin();
}

BotRuns::BotRuns(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&m_run, &QFutureWatcherBase::resultReadyAt, this, &BotRuns::take);
    connect(&m_run, &QFutureWatcherBase::finished, this, &BotRuns::cancel);
    connect(&document, &Document::changed, this, &BotRuns::follow);
    connect(&document, &Document::packReset, this, [this] {
        m_entries.clear();
        m_homeless.clear();
        cancel();
    });
}

BotRuns::~BotRuns()
{
    m_stop.request_stop();
}

void BotRuns::start(const std::vector<int>& levels, const Trial& trial)
{
    m_stop.request_stop();
    m_stop = {};
    m_levelsInRun = levels;
    m_gamesWanted = trial.games * static_cast<int>(levels.size());
    m_gamesDone = std::make_shared<std::atomic<int>>(0);
    const auto pack = std::make_shared<const Pack>(m_document.pack().withoutLevels());
    std::vector<std::shared_ptr<BotResult>> jobs;
    jobs.reserve(levels.size());
    for (const int level : levels)
        jobs.push_back(
            std::make_shared<BotResult>(BotResult{pack, m_document.pack().levels[level], trial}));
    m_firstInRun = jobs.empty() ? nullptr : jobs.front();
    m_run.setFuture(QtConcurrent::run(
        [jobs, done = m_gamesDone, stop = m_stop.get_token()](QPromise<Shared>& promise) {
            for (const auto& job : jobs) {
                measure(*job, {0, stop, done.get()}, [&](const Harness& harness) {
                    job->report = simulate(*job->pack, job->level, job->trial, harness);
                });
                if (stop.stop_requested())
                    return;
                promise.addResult(Shared(job));
            }
        }));
    emit changed();
}

void BotRuns::adopt(const std::map<int, BotResult>& results)
{
    for (const auto& [level, result] : results)
        enter(level, std::make_shared<const BotResult>(result));
    emit changed();
}

void BotRuns::cancel()
{
    m_stop.request_stop();
    m_gamesDone.reset();
    emit changed();
}

const BotResult* BotRuns::resultFor(int level) const
{
    const auto entry = m_entries.find(level);
    return entry == m_entries.end() ? nullptr : entry->second.result.get();
}

const BotResult* BotRuns::resultBefore(int level) const
{
    const auto entry = m_entries.find(level);
    return entry == m_entries.end() ? nullptr : entry->second.before.get();
}

bool BotRuns::isRunningOutdated(int level) const
{
    return isRunning() && m_levelsInRun == std::vector{level} && !fits(*m_firstInRun, level);
}

bool BotRuns::fits(const BotResult& result, int level) const
{
    const Pack& pack = m_document.pack();
    return areAlikeInPlay(*result.pack, result.level, pack, pack.levels[level]);
}

std::optional<int> BotRuns::levelOf(const BotResult& result, int likely) const
{
    const auto count = static_cast<int>(m_document.pack().levels.size());
    for (int distance = 0; distance <= std::max(count, likely); ++distance) {
        for (const int level : {likely - distance, likely + distance}) {
            if (level >= 0 && level < count && !m_entries.contains(level) && fits(result, level))
                return level;
        }
    }
    return std::nullopt;
}

void BotRuns::take(int index)
{
    if (!isRunning())
        return;
    const Shared result = m_run.resultAt(index);
    if (const int level = m_levelsInRun[index]; level >= 0)
        enter(level, result);
    else if (const std::optional<int> moved = levelOf(*result, index))
        m_entries[*moved] = {result};
    emit changed();
}

void BotRuns::enter(int level, const Shared& result)
{
    Entry& entry = m_entries[level];
    if (!entry.result || entry.result->trial.skill != result->trial.skill)
        entry.before.reset();
    else if (!areAlikeInPlay(*entry.result->pack, entry.result->level, *result->pack,
                             result->level))
        entry.before = entry.result;
    entry.result = result;
    entry.isStale = !fits(*result, level);
}

void BotRuns::follow(const Change& change)
{
    bool anyChange = change.levelList;
    if (change.levelList) {
        std::ranges::fill(m_levelsInRun, -1);
        // A level that is moved, or deleted and brought back, is away for a while.
        std::vector<std::pair<int, Entry>> known = std::exchange(m_homeless, {});
        known.insert(known.end(), m_entries.begin(), m_entries.end());
        m_entries.clear();
        for (const auto& [place, entry] : known) {
            if (const std::optional<int> level = levelOf(*entry.result, place))
                m_entries[*level] = {entry.result, false, entry.before};
            else
                m_homeless.emplace_back(place, entry);
        }
        // One that was stale is known by its level's name.
        std::erase_if(m_homeless, [this](const std::pair<int, Entry>& entry) {
            const std::vector<Level>& levels = m_document.pack().levels;
            const auto named =
                std::ranges::find(levels, entry.second.result->level.name, &Level::name);
            return named != levels.end() && !named->name.empty() &&
                   m_entries
                       .try_emplace(static_cast<int>(named - levels.begin()),
                                    Entry{entry.second.result, true, entry.second.before})
                       .second;
        });
        if (m_homeless.size() > mostHomeless)
            m_homeless.erase(m_homeless.begin(), m_homeless.end() - mostHomeless);
    }
    for (auto& [level, entry] : m_entries) {
        if (change.palette || change.info || change.levels.contains(level)) {
            bool isStale = !fits(*entry.result, level);
            // An undo brings the earlier figures back.
            if (isStale && entry.before && fits(*entry.before, level)) {
                std::swap(entry.result, entry.before);
                isStale = false;
                anyChange = true;
            }
            anyChange = std::exchange(entry.isStale, isStale) != isStale || anyChange;
        }
    }
    if (anyChange)
        emit changed();
}

} // namespace ringbrick
