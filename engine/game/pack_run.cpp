#include "engine/game/pack_run.h"

#include <utility>

namespace ringbrick {

Pack PackRun::level() const
{
    Pack single = m_pack.only(m_run.level);
    if (const int lives = m_run.lives > 0 ? m_run.lives : m_pack.runLives; lives > 0)
        single.levels[0].lives = lives;
    return single;
}

GameOptions PackRun::options(std::uint64_t seed) const
{
    return {.seed = seed, .earlierScore = m_pack.extraLifeEvery > 0 ? m_run.score : 0};
}

void PackRun::follow(const Game& game)
{
    // A level that was only looked at does not replace the unfinished run.
    if (game.phase() != Phase::Serving && !std::exchange(m_isRecorded, true)) {
        m_keeper.change([this](PackRecords& records) {
            if (records.unfinished)
                enter(records, *records.unfinished);
            setUnfinished(records, m_run);
        });
    }
    if (!game.isOver())
        return;
    const Run now{m_run.level, game.lives(), m_run.score + game.score()};
    m_keeper.change([&](PackRecords& records) {
        if (game.phase() == Phase::Lost) {
            m_score = enter(records, now);
            setUnfinished(records, {now.level});
            return;
        }
        records.cleared.insert(levelKey(m_pack, now.level));
        if (isOnLastLevel()) {
            m_score = enter(records, now);
            records.unfinished.reset();
        } else {
            setUnfinished(records, {now.level + 1, now.lives, now.score});
        }
    });
}

bool PackRun::carryOn(const Game& game)
{
    if (game.phase() != Phase::Won || isOnLastLevel())
        return false;
    m_run = {m_run.level + 1, game.lives(), m_run.score + game.score()};
    return true;
}

void PackRun::signScore(const std::string& player)
{
    m_keeper.change([&](PackRecords& records) {
        if (const auto entry = std::ranges::find(records.scores, m_score.value_or(HighScore()));
            entry != records.scores.end()) {
            entry->player = player;
            m_score = *entry;
        }
    });
}

std::optional<HighScore> PackRun::enter(PackRecords& records, const Run& run) const
{
    HighScore entry = m_keeper.blankScore();
    entry.score = run.score;
    entry.level = run.level;
    return records.add(entry) ? std::optional(entry) : std::nullopt;
}

void PackRun::setUnfinished(PackRecords& records, const Run& run) const
{
    records.unfinished = run;
    records.unfinishedKey = levelKey(m_pack, run.level);
}

} // namespace ringbrick
