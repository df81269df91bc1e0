#pragma once

#include "engine/analysis/play_tally.h"

namespace ringbrick {

/// Something about a level that stood out in the bots' games.
struct Advice {
    enum class Topic {
        LastBricks,   ///< The last `count` bricks take `share` of a game, which is `seconds`.
        LosingPlace,  ///< `share` of the lives are lost along `lanes`, sent there by `bricks`.
        LosingBricks, ///< `share` of the lives are lost off `bricks`, at no one place.
        MissedItem,   ///< The `item` of `bricks` is caught in only `share` of its drops.
        LateItem,     ///< The same, since the level is mostly won while it falls.
        DullStretch,  ///< In `share` of the games no brick is damaged for `seconds`, from `start`.
    };

    /// A part of the arena, and how much the ball is there: 1 for the most.
    struct Haunt {
        Vec2 center;
        double weight = 0;

        bool operator==(const Haunt&) const = default;
    };

    Topic topic = Topic::LastBricks;
    double share = 0;
    int count = 0;
    bool isTough = false; ///< The first of the last bricks takes several hits.
    double seconds = 0;
    double start = 0;
    std::string item;
    /// Numbered by BrickOrder, the one that matters most first. For a dull stretch, the walls that
    /// the ball keeps hitting. Empty when none stands out.
    std::vector<int> bricks;
    std::vector<std::vector<Vec2>> lanes; ///< Lines along the way out of the arena.
    std::vector<Haunt> haunts;            ///< Of a dull stretch, the heaviest first.
    GameMoment example;                   ///< Shortly before it happens.

    bool operator==(const Advice&) const = default;
};

/// `tally` is of games of that level, by a bot of that skill. A plain level gets none.
std::vector<Advice> adviceOn(const Pack& pack, const Level& level, const Skill& skill,
                             const PlayTally& tally);

} // namespace ringbrick
