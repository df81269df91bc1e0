#pragma once

#include "editor/document/document.h"
#include "engine/analysis/advice.h"
#include "engine/analysis/simulation.h"
#include "engine/analysis/stop_token.h"

#include <QFutureWatcher>

namespace ringbrick {

/// What a bot made of a level, and the level as it then was.
struct BotResult {
    std::shared_ptr<const Pack> pack; ///< Without its levels.
    Level level;
    Trial trial;
    BotReport report;
    std::vector<Advice> advice;
    double ballsLostMargin = 0; ///< Holds the true mean 95 times in 100.
};

/// Lets bots play copies of levels in the background, and keeps the latest result for each level.
class BotRuns : public QObject {
    Q_OBJECT

public:
    explicit BotRuns(Document& document, QObject* parent = nullptr);
    ~BotRuns() override;

    void start(const std::vector<int>& levels, const Trial& trial);
    /// The levels that are already done keep their results.
    void cancel();
    bool isRunning() const { return m_gamesDone != nullptr; }
    /// Whether the run is of that level alone, which has changed since it began.
    bool isRunningOutdated(int level) const;
    /// While one is running.
    const Trial& trialInRun() const { return m_firstInRun->trial; }
    int gamesDone() const { return m_gamesDone ? m_gamesDone->load() : 0; }
    int gamesWanted() const { return m_gamesWanted; }

    /// Null when there is none.
    const BotResult* resultFor(int level) const;
    /// The same bot's result for the last version before that one; null when there is none.
    const BotResult* resultBefore(int level) const;
    /// Whether the level has since changed in a way that matters to play.
    bool isStale(int level) const { return m_entries.at(level).isStale; }

signals:
    void changed();

private:
    using Shared = std::shared_ptr<const BotResult>;

    struct Entry {
        Shared result;
        bool isStale = false;
        Shared before;
    };

    bool fits(const BotResult& result, int level) const;
    /// `likely` is where the level was.
    std::optional<int> levelOf(const BotResult& result, int likely) const;
    void take(int index);
    void enter(int level, const Shared& result);
    void follow(const Change& change);

    Document& m_document;
    std::map<int, Entry> m_entries;
    std::vector<std::pair<int, Entry>> m_homeless; ///< With where their level last was.
    std::vector<int> m_levelsInRun;                ///< −1 once the list of levels has changed.
    Shared m_firstInRun;                           ///< Its findings are still being written.
    std::shared_ptr<std::atomic<int>> m_gamesDone;
    int m_gamesWanted = 0;
    StopSource m_stop;
    QFutureWatcher<Shared> m_run;
};

} // namespace ringbrick
