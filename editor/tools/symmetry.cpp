#include "editor/tools/symmetry.h"

namespace ringbrick {

std::vector<Isometry> Symmetry::copies(Vec2 center) const
{
    // Two mirrors make a half turn, which an odd number of folds lacks.
    const int turns = leftRight && topBottom && folds % 2 == 1 ? 2 * folds : folds;
    std::vector<Isometry> all;
    for (int turn = 0; turn < turns; ++turn) {
        const double degrees = 360.0 * turn / turns;
        if (turn > 0)
            all.push_back({center, false, degrees});
        if (leftRight || topBottom)
            all.push_back({center, true, leftRight ? degrees : degrees + 180});
    }
    return all;
}

} // namespace ringbrick
