#pragma once

#include "engine/analysis/brick_survey.h"

namespace ringbrick {

/// What a player may have besides one plain ball. Each errs towards more.
struct Powers {
    bool manyBalls = false;
    bool bolts = false;
    bool pierces = false;
    bool softens = false;
    bool scatters = false;
    bool grows = false;
    bool portals = false;
    bool breaksAnything = false; ///< A win by an item, or blasts that spread where none would.
    double blastReach = 0;       ///< Of each brick that a ball hits.
    // Factors on the ball's speed.
    double fastest = 1;
    double slowest = 1;
    double kick = 1;

    bool operator==(const Powers&) const = default;
};

/// From the level's kinds, and from the drops of the bricks that `breaks` has.
Powers powersIn(const BrickSurvey& survey, const LevelSettings& level,
                const std::vector<bool>& breaks);

/// Bounds on how fast things move, in units a second.
class Pace {
public:
    Pace(const BrickSurvey& survey, const LevelSettings& level);

    /// Of any part of it; 0 for one that stands still.
    double ofBrick(int brick) const { return m_speeds.empty() ? 0 : m_speeds[brick]; }
    double ofFastestBrick() const { return m_fastestBrick; }
    /// Of a ball that may have left a surface which moves at that speed.
    double ofBall(const Powers& powers, double surfaceSpeed) const;
    /// Of one that has not yet been returned, nor met anything but a wall.
    double ofServe() const { return m_serve; }

private:
    double m_serve;
    double m_returned;
    double m_rimRatio;
    std::vector<double> m_speeds; ///< Empty where nothing moves.
    double m_fastestBrick = 0;
};

/// The least and the most depth, measured as the paddle's is, that a brick ever has.
std::pair<double, double> depthsOf(const BrickSurvey& survey, int brick);
/// No ball gets from the paddle to the brick by a shorter way.
double wayFromPaddle(const BrickSurvey& survey, int brick);
/// No more than the distance between the two.
double gapBetween(const Range& first, const Range& second);

} // namespace ringbrick
