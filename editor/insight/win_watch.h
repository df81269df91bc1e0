#pragma once

#include "editor/document/document.h"
#include "engine/analysis/win_search.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace ringbrick {

/// Lets bots try to win every level, a game at a time on one thread, whenever the user pauses.
class WinWatch : public QObject {
    Q_OBJECT

public:
    explicit WinWatch(Document& document, QObject* parent = nullptr);
    ~WinWatch() override;

    /// Of the level as it now is.
    WinSearch searchOf(int level) const;
    /// Keeps what has been found elsewhere, for the level as it now is.
    void adopt(int level, const WinSearch& search);
    /// Those levels come next after the current one.
    void setLevelsInView(std::function<std::vector<int>()> levels);
    void setPaused(bool paused);

signals:
    /// The search for that level is over.
    void decided(int level);
    /// After an edit, any level's search may have begun anew.
    void outdated();

private:
    /// What is played.
    struct Subject {
        std::shared_ptr<const Pack> pack; ///< Without its levels.
        Level level;
    };

    /// It outlives an edit until the next game begins, so a quick undo costs nothing.
    struct Entry {
        std::shared_ptr<const Subject> subject;
        WinSearch search;
        /// Whether the subject plays as the level does; unknown from an edit until it is asked.
        mutable std::optional<bool> fits;
    };

    /// Null unless it has one that fits.
    const Entry* entryOf(int level) const;
    Entry& renewedEntry(int level);
    void follow(const Change& change);
    /// Stops the game, and goes on after a pause.
    void holdOff();
    void playNext();
    void play(int level);
    void take();

    Document& m_document;
    std::map<int, Entry> m_entries;     ///< By the levels' keys.
    std::shared_ptr<const Pack> m_pack; ///< For new subjects; null when the document's has changed.
    std::function<std::vector<int>()> m_levelsInView;
    int m_firstOpen = 0; ///< The searches of all levels before it are over.
    int m_played = 0;    ///< The level of the game, unless that was stopped.
    bool m_isPaused = false;
    QTimer m_pause;
    StopSource m_stop;
    QThreadPool m_thread;
    QFutureWatcher<WinSearch> m_game;
};

} // namespace ringbrick
