#include "editor/insight/win_watch.h"

#include "editor/insight/alike_in_play.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace ringbrick {
namespace {

constexpr int calmMilliseconds = 500;
/// Of comparing levels, in one turn of the event loop.
constexpr int sliceMilliseconds = 4;

/// On Linux, Qt's low priorities do nothing, and its idle one could hold up closing the window.
void giveWayToOtherThreads()
{
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, 0, 10); // There it is the calling thread's alone.
#endif
}

} // namespace

WinWatch::WinWatch(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowestPriority);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &WinWatch::playNext);
    connect(&m_game, &QFutureWatcherBase::finished, this, &WinWatch::take);
    connect(&document, &Document::changed, this, &WinWatch::follow);
    connect(&document, &Document::levelSwitched, this, &WinWatch::holdOff);
    connect(&document, &Document::packReset, this, [this] {
        m_entries.clear();
        follow({.levelList = true});
    });
    holdOff();
}

WinWatch::~WinWatch()
{
    m_stop.request_stop();
}

WinSearch WinWatch::searchOf(int level) const
{
    const Entry* entry = entryOf(level);
    return entry ? entry->search : WinSearch();
}

void WinWatch::adopt(int level, const WinSearch& search)
{
    if (search.games() <= searchOf(level).games())
        return;
    holdOff();
    renewedEntry(level).search = search;
    if (search.isOver())
        emit decided(level);
}

void WinWatch::setLevelsInView(std::function<std::vector<int>()> levels)
{
    m_levelsInView = std::move(levels);
}

void WinWatch::setPaused(bool paused)
{
    m_isPaused = paused;
    holdOff();
}

const WinWatch::Entry* WinWatch::entryOf(int level) const
{
    const auto found = m_entries.find(m_document.levelKey(level));
    if (found == m_entries.end())
        return nullptr;
    const Entry& entry = found->second;
    const Pack& pack = m_document.pack();
    if (!entry.fits)
        entry.fits =
            areAlikeInPlay(*entry.subject->pack, entry.subject->level, pack, pack.levels[level]);
    return *entry.fits ? &entry : nullptr;
}

WinWatch::Entry& WinWatch::renewedEntry(int level)
{
    const bool fits = entryOf(level) != nullptr;
    Entry& entry = m_entries[m_document.levelKey(level)];
    if (fits)
        return entry;
    if (!m_pack) {
        // Entries keep their packs for long, and no game needs a picture.
        Pack shared = m_document.pack().withoutLevels();
        shared.pictures.clear();
        m_pack = std::make_shared<const Pack>(std::move(shared));
    }
    entry = {std::make_shared<const Subject>(Subject{m_pack, m_document.pack().levels[level]}),
             WinSearch(), true};
    return entry;
}

void WinWatch::follow(const Change& change)
{
    if (change.palette || change.info || change.levelList) {
        m_pack.reset();
        for (auto& [key, entry] : m_entries)
            entry.fits.reset();
    } else {
        for (const int level : change.levels) {
            if (const auto entry = m_entries.find(m_document.levelKey(level));
                entry != m_entries.end())
                entry->second.fits.reset();
        }
    }
    m_firstOpen = 0;
    holdOff();
    emit outdated();
}

void WinWatch::holdOff()
{
    m_stop.request_stop();
    m_pause.start(calmMilliseconds);
}

void WinWatch::playNext()
{
    if (m_isPaused)
        return;
    if (m_document.isDragging()) {
        holdOff();
        return;
    }
    std::vector<int> urgent = m_levelsInView ? m_levelsInView() : std::vector<int>();
    urgent.insert(urgent.begin(), m_document.levelIndex());
    std::erase_if(urgent, [this](int level) { return searchOf(level).isOver(); });
    if (!urgent.empty()) {
        // In turns, so that a hopeless level holds up no other.
        play(std::ranges::min(urgent, {}, [this](int level) { return searchOf(level).games(); }));
        return;
    }
    const QDeadlineTimer slice(sliceMilliseconds);
    for (; m_firstOpen < std::ssize(m_document.pack().levels); ++m_firstOpen) {
        if (!searchOf(m_firstOpen).isOver()) {
            play(m_firstOpen);
            return;
        }
        if (slice.hasExpired()) {
            m_pause.start(0);
            return;
        }
    }
}

void WinWatch::play(int level)
{
    const Entry& entry = renewedEntry(level);
    m_played = level;
    m_stop = {};
    m_game.setFuture(QtConcurrent::run(
        &m_thread, [subject = entry.subject, before = entry.search, stop = m_stop.get_token()] {
            giveWayToOtherThreads();
            WinSearch search = before;
            search.playNext(*subject->pack, subject->level, stop);
            return search;
        }));
}

void WinWatch::take()
{
    if (m_stop.stop_requested())
        return;
    const WinSearch search = m_game.result();
    m_entries.at(m_document.levelKey(m_played)).search = search;
    m_pause.start(0);
    if (search.isOver())
        emit decided(m_played);
}

} // namespace ringbrick
