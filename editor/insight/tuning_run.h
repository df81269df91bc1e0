#pragma once

#include "editor/insight/bot_runs.h"
#include "engine/analysis/tuning.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace ringbrick {

/// What tuning came to for one level.
struct TunedLevel {
    int key = 0; ///< Document::levelKey().
    double target = 0;
    Level before;
    Tuning tuning;
    BotResult result; ///< Of the tuned level.
    /// The level was edited meanwhile, and is left as the designer has it.
    bool isOvertaken = false;
};

/// Tunes copies of levels in the background, and then changes them all in one undo step.
class TuningRun : public QObject {
    Q_OBJECT

public:
    TuningRun(Document& document, BotRuns& runs, QObject* parent = nullptr);
    ~TuningRun() override;

    /// `targets` are clear rates by level, and stand in for the goal's own. They join those of a
    /// run
    /// in progress.
    void start(const std::map<int, double>& targets, const TuningGoal& goal);
    /// Changes nothing, and forgets the outcome.
    void cancel();
    bool isRunning() const { return m_games != nullptr; }
    /// It is done, but must not interrupt the user.
    bool isWaiting() const { return m_retry.isActive(); }
    /// From 0 to 1.
    double shareDone() const;
    /// Of the run in progress, or else of the last.
    std::optional<double> targetOf(int level) const;
    /// Of the last run that ended; empty while another runs.
    const std::vector<TunedLevel>& outcome() const { return m_outcome; }
    /// Nothing once it is deleted.
    std::optional<int> indexOf(int key) const;

signals:
    void changed();

private:
    void forget();
    void finish();

    Document& m_document;
    BotRuns& m_runs;
    std::map<int, double> m_targets;           ///< By key.
    std::map<int, TunedLevel> m_done;          ///< Likewise.
    std::shared_ptr<std::atomic<int>> m_games; ///< Of the level in hand.
    std::vector<TunedLevel> m_outcome;
    int m_step = 0; ///< Where the history stood after it.
    StopSource m_stop;
    QThreadPool m_thread; ///< Its own, so that minutes of tuning hold up no check.
    QFutureWatcher<TunedLevel> m_work;
    QTimer m_retry;
};

} // namespace ringbrick
