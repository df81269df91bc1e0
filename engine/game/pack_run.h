#pragma once

#include "engine/game/play_session.h"
#include "engine/game/records.h"

namespace ringbrick {

/// Where a pack's records live, and who is playing.
class RecordKeeper {
public:
    virtual ~RecordKeeper() = default;
    /// Applies `edit` to the records, and stores them.
    virtual void change(const std::function<void(PackRecords&)>& edit) = 0;
    /// A score of the present player and date, with nothing else filled in.
    virtual HighScore blankScore() const = 0;
};

/// A run through a pack, which carries lives and score on from level to level. Records are written
/// as things happen, so leaving at any moment loses nothing.
class PackRun {
public:
    /// The first two must outlast it. A run that `isResumed` is the records' unfinished one.
    PackRun(const Pack& pack, RecordKeeper& keeper, const Run& start, bool isResumed)
        : m_pack(pack), m_keeper(keeper), m_run(start), m_isRecorded(isResumed)
    {
    }

    /// At the start of the level in play.
    const Run& start() const { return m_run; }
    bool isOnLastLevel() const { return m_run.level + 1 == std::ssize(m_pack.levels); }
    /// A pack of the level to play, with the run's lives.
    Pack level() const;
    /// For the game of that level.
    GameOptions options(std::uint64_t seed) const;

    /// Call as a game starts, since a level with nothing to break is won at once, and after each
    /// tick.
    void follow(const Game& game);
    /// Moves to the next level, if `game` was won and there is one.
    bool carryOn(const Game& game);

    /// The entry that this run has made on the list.
    const std::optional<HighScore>& score() const { return m_score; }
    void signScore(const std::string& player);

private:
    std::optional<HighScore> enter(PackRecords& records, const Run& run) const;
    void setUnfinished(PackRecords& records, const Run& run) const;

    const Pack& m_pack;
    RecordKeeper& m_keeper;
    Run m_run;
    bool m_isRecorded;
    std::optional<HighScore> m_score;
};

} // namespace ringbrick
