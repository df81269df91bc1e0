#pragma once

#include "engine/level/pack.h"

#include <set>

namespace ringbrick {

/// A run through a pack, as it stands at the start of a level.
struct Run {
    int level = 0;
    int lives = 0; ///< 0 for as many as the level gives.
    std::int64_t score = 0;

    bool operator==(const Run&) const = default;
};

struct HighScore {
    std::string player;
    std::int64_t score = 0;
    int level = 0;    ///< Where the run ended.
    std::string date; ///< ISO 8601.

    bool operator==(const HighScore&) const = default;
};

/// What is remembered of playing one pack. Levels are known by levelKey(), so that records outlast
/// a change of their order.
struct PackRecords {
    static constexpr int mostScores = 10;

    std::string path; ///< Empty for the starter pack.
    std::string name;
    std::set<std::string> cleared;
    std::optional<Run> unfinished;
    std::string unfinishedKey;
    std::vector<HighScore> scores; ///< Best first.

    /// Whether it was good enough for the list.
    bool add(const HighScore& score);
    /// The unfinished run, in `pack` as it is now; nothing if its level is gone.
    std::optional<Run> runIn(const Pack& pack) const;

    bool operator==(const PackRecords&) const = default;
};

/// The level's name, and its number too where the name does not tell it from an earlier one.
std::string levelKey(const Pack& pack, int level);

} // namespace ringbrick
