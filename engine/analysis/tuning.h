#pragma once

#include "engine/analysis/dials.h"
#include "engine/analysis/simulation.h"

#include <set>

namespace ringbrick {

constexpr int mostTuningGames = 3'000; ///< For one level.
/// A clear rate this near counts as the target.
constexpr double tuningTolerance = 0.05;

/// Together with the level, this alone decides the result.
struct TuningGoal {
    double clearRate = 0.7;
    /// Not the lives, unless asked: a run through a pack brings its own.
    std::set<Dial> dials = {Dial::Speed, Dial::Paddle, Dial::Motion, Dial::Drops};
    Skill skill = usualSkill;
    std::uint64_t seed = 1;
};

struct Tuning {
    Level level; ///< The nearest that was found, if the goal is out of reach.
    Turns turns; ///< That make it.
    std::vector<Adjustment> adjustments;
    bool isReached = false;
    double clearRateBefore = 0;
    /// Of `level`, in games that played no part in choosing it.
    BotReport report;
    Trial trial; ///< Those games.
    int gamesPlayed = 0;
};

/// Only the last games are shown to the harness's onlookers. When stopped, the result means
/// nothing.
Tuning tune(const Pack& pack, const Level& level, const TuningGoal& goal,
            const Harness& harness = {});

/// Whether it changed a level's lives in a pack whose runs bring their own to it, or take these to
/// every other level.
bool hasLivesThatRunsOverrule(const Pack& pack, const Tuning& tuning);

/// Evenly from `first` to `last`, for one of `count` levels.
double rateOnCurve(double first, double last, int level, int count);

} // namespace ringbrick
