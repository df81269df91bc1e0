#pragma once

#include "engine/analysis/brick_survey.h"
#include "engine/analysis/search_budget.h"

namespace ringbrick {

/// The points on one side of a line.
struct HalfPlane {
    Vec2 normal; ///< Pointing out of it.
    double offset = 0;
};

/// The points within `margin` of a shape.
struct Zone {
    std::variant<const BrickShape*, Band, HalfPlane, Range> shape; ///< No obstacle is a Range.
    double margin = 0;

    /// Below 0 inside it.
    double signedDistance(Vec2 point) const;
    /// The direction in which that distance grows.
    Vec2 outwardAt(Vec2 point) const;
};

/// Where a ball's centre can go from its start, and what it can then touch.
///
/// The field is cut into ever smaller squares about the obstacles' edges. A square is shut only if
/// one obstacle holds all of it, so every doubt counts for the ball: what is said to be out of
/// reach is so.
struct FreeSpace {
    /// A ball that gets to a target may go on from anywhere in `exit`.
    struct Passage {
        int target = 0;
        Zone exit;
    };

    Bounds field;
    Vec2 start;
    /// Openings are judged to about 2% of this.
    double ballRadius = 0;
    std::vector<Zone> edges; ///< Of the field, which is convex.
    std::vector<Zone> obstacles;
    std::vector<Zone> otherStarts; ///< The ball may also start anywhere in these.
    std::vector<Passage> passages;

    /// For each zone, whether the ball's centre can get into it or to its edge.
    std::vector<bool> reached(std::span<const Zone> targets, SearchBudget& budget) const;
};

} // namespace ringbrick
