#pragma once

#include "engine/geometry/lanes.h"
#include "engine/geometry/shapes.h"

namespace ringbrick {

// Conservative advancement finds when a disc first touches a convex shape that moves.
//
//     gap ^
//         |`-.._           the true gap
//         | `.  `-._
//         |   \     `-.    Seen from the shape, the disc's path bends with an acceleration of at
//         +----x-------x-> most `bend`. So the gap stays above a parabola, and time can go on to
//            safe    touch that parabola's root without missing a touch.
//
// Near a touch each step squares the error. Along a graze the gap is taken as no less than
// `arrivalDistance`, which puts a floor under the step, so the search always ends.

/// Distance, in radii, at which the search has arrived.
constexpr double arrivalDistance = 1e-9;

/// How often, at most, one search looks whether a disc that began sunk in has come clear.
constexpr int clearanceLooks = 64;

/// The positive root of gap + opening·t − bend·t²/2.
inline Lanes safeStep(Lanes gap, Lanes opening, double bend)
{
    const Lanes root = sqrt(opening * opening + 2 * bend * gap);
    // Each form keeps its digits where the other would cancel them.
    return ifLess(opening, 0, 2 * gap, bend > 0 ? root + opening : Lanes(1)) /
           ifLess(opening, 0, root - opening, bend);
}

} // namespace ringbrick
