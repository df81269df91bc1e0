#pragma once

#include "engine/analysis/bot_report.h"
#include "engine/level/pack.h"

namespace ringbrick {

/// How far a bot gets in a run from a pack's first level, which carries its lives on.
///
/// It keeps the chance of having each number of lives. A life for the score is given between the
/// two levels nearest to where a run of average scores earns it.
class RunChance {
public:
    explicit RunChance(const Pack& pack);

    /// The next level's, of games that played on.
    void add(const BotReport& report);

    int livesAtStart() const { return m_livesAtStart; }
    /// Of clearing all the levels so far.
    double chance() const;
    /// How many of them at least half of the runs clear.
    int usualLevels() const { return m_usualLevels; }

private:
    int m_livesAtStart;
    int m_extraLifeEvery;
    std::map<int, double> m_alive; ///< By lives.
    double m_score = 0;
    double m_livesEarned = 0;
    int m_usualLevels = 0;
};

} // namespace ringbrick
