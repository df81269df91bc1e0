#pragma once

#include "engine/analysis/reach.h"

namespace ringbrick {

/// One way through a level, on which every brick that can be got at is broken, and the plot
/// follows. It uses no item but those that open soft walls, and errs only towards getting further.
///
/// So what has once come may still explode, or lead somewhere as a portal, after it has vanished.
class Walk {
public:
    /// Whether walls that come later stand in the way.
    enum class LateWalls { Ignored, Stand };

    /// `plot` is the survey's at the start, or one with more bricks that only release() takes away.
    Walk(const BrickSurvey& survey, const LevelSettings& level, std::span<const Pinch> pinches,
         Plot plot, LateWalls lateWalls, std::vector<Barrier> barriers = {});

    /// Goes on until nothing more can be broken.
    void advance(SearchBudget& budget);
    /// Takes such a brick away, which clears `group`. It is as if the ball had just broken the last
    /// of that group, wherever that stood.
    void release(int brick, int group, SearchBudget& budget);

    const Plot& plot() const { return m_plot; }
    /// At any stage, by brick.
    const std::vector<bool>& touched() const { return m_touched; }
    /// Whether it should break, and is there, but cannot be got at.
    bool isSealed(int brick) const;
    /// Those of `bricks` that the walk would get at if the walls that last until `group` were gone.
    std::vector<int> cagedUntil(int group, std::span<const int> bricks, SearchBudget& budget) const;
    /// Those of `bricks` that it broke on its way, but could not get at if they still stood now.
    std::vector<int> shutIn(std::span<const int> bricks, SearchBudget& budget) const;

private:
    bool hasCome(int brick) const { return m_waits[m_plot.groupOf(brick)] == 0; }
    bool isBreakable(int brick) const;
    ReachStage stage() const;
    /// `broken`, and what can be broken with that reach.
    std::vector<bool> brokenWith(std::vector<bool> broken, const Reach& reach,
                                 SearchBudget& budget) const;
    void look(SearchBudget& budget);
    void fell(int brick);
    void followTurns();
    /// Whether the last of them may go while the ball is anywhere, by a blast or by growth.
    bool mayFallFromAfar(std::span<const int> bricks, SearchBudget& budget) const;
    /// A wall that comes this near to the brick that has just broken may find the ball in its way.
    double slippingDistance() const;

    const BrickSurvey* m_survey;
    const LevelSettings* m_level;
    std::span<const Pinch> m_pinches;
    Plot m_plot;
    LateWalls m_lateWalls;
    std::vector<Barrier> m_barriers;
    std::vector<bool> m_opensSoftWalls; ///< By sort of item.
    bool m_chanceOpensSoftWalls = false;
    bool m_areSoftWallsOpen = false;
    std::vector<int> m_waits; ///< By group: for how many others, though it may vanish first.
    std::size_t m_turnsSeen;
    std::vector<bool> m_broken;
    std::vector<bool> m_touched;
    int m_standing = 0;                ///< Bricks that have come, and are neither walls nor broken.
    bool m_hasChanged = false;         ///< Since the last look.
    std::optional<ReachStage> m_stage; ///< Of `m_reach`.
    Reach m_reach;
    // Since release().
    int m_lastReleased = Plot::wholeLevel;
    std::vector<int> m_starts;
    std::vector<int> m_slippedBy; ///< Walls that the ball may have passed as they came.
};

} // namespace ringbrick
