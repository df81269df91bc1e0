#include "engine/game/records.h"

namespace ringbrick {

bool PackRecords::add(const HighScore& score)
{
    const auto place =
        std::ranges::upper_bound(scores, score.score, std::greater(), &HighScore::score);
    if (score.score == 0 || place - scores.begin() >= mostScores)
        return false;
    scores.insert(place, score);
    scores.resize(std::min<std::size_t>(scores.size(), mostScores));
    return true;
}

std::optional<Run> PackRecords::runIn(const Pack& pack) const
{
    if (!unfinished)
        return std::nullopt;
    Run run = *unfinished;
    const auto named = std::ranges::find(pack.levels, unfinishedKey, &Level::name);
    if (named != pack.levels.end())
        run.level = static_cast<int>(named - pack.levels.begin());
    return run.level < std::ssize(pack.levels) ? std::optional(run) : std::nullopt;
}

std::string levelKey(const Pack& pack, int level)
{
    const std::string& name = pack.levels[level].name;
    const bool isFirst =
        std::ranges::find(pack.levels, name, &Level::name) - pack.levels.begin() == level;
    return isFirst && !name.empty() ? name : name + '#' + std::to_string(level + 1);
}

} // namespace ringbrick
