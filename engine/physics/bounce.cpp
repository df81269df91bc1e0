#include "engine/physics/bounce.h"

#include <cassert>

namespace ringbrick {

Vec2 bounced(Vec2 velocity, Vec2 normal, double surfaceSpeed, double nominalSpeed)
{
    assert(std::abs(dot(normal, normal) - 1) < 1e-6);
    Vec2 result = velocity - normal * (2 * (dot(velocity, normal) - surfaceSpeed));
    // Rescaling a speed that is already right would only smudge round numbers.
    if (std::abs(dot(result, result) - square(nominalSpeed)) > 1e-13 * square(nominalSpeed))
        result = normalized(result, normal) * nominalSpeed;
    if (surfaceSpeed == 0)
        return result;
    // A plain mirror lets a fast brick catch the ball again at once, and an elastic bounce runs
    // away to many times the speed. Leaving just ahead of the surface does neither.
    const double shortfall = surfaceSpeed + leavingShare * nominalSpeed - dot(result, normal);
    return shortfall > 0 ? result + normal * shortfall : result;
}

} // namespace ringbrick
