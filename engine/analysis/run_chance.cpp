#include "engine/analysis/run_chance.h"

#include "engine/level/limits.h"

#include <cmath>
#include <utility>

namespace ringbrick {

RunChance::RunChance(const Pack& pack)
    : m_livesAtStart(pack.runLives > 0 ? pack.runLives : pack.levels.front().lives),
      m_extraLifeEvery(pack.extraLifeEvery), m_alive{{m_livesAtStart, 1}}
{
}

void RunChance::add(const BotReport& report)
{
    const double halfway = m_score + report.scorePerWin() / 2;
    const double earned = m_extraLifeEvery > 0 ? std::floor(halfway / m_extraLifeEvery) : 0;
    const auto extra = static_cast<int>(
        std::min<double>(earned - std::exchange(m_livesEarned, earned), limits::lives));
    m_score += report.scorePerWin();

    std::map<int, double> next;
    for (const auto& [cost, share] : report.winsInRun()) {
        const auto [needed, spent] = cost;
        for (const auto& [before, likelihood] : m_alive) {
            if (const int lives = std::min(before + extra, limits::lives); lives >= needed)
                next[std::clamp(lives - spent, 1, limits::lives)] += likelihood * share;
        }
    }
    m_alive = std::move(next);
    m_usualLevels += chance() >= 0.5 ? 1 : 0;
}

double RunChance::chance() const
{
    double sum = 0;
    for (const auto& [lives, likelihood] : m_alive)
        sum += likelihood;
    return std::min(sum, 1.0);
}

} // namespace ringbrick
