#include "engine/game/feel.h"

#include "engine/physics/bounce.h"

namespace ringbrick {
namespace {

/// The speed changes in this many steps from centre to rim; each step starts a new flight.
constexpr int speedSteps = 16;
constexpr double largestNudge = 4;   ///< Degrees.
constexpr double widestScatter = 75; ///< Degrees from the normal.
constexpr double stalledShare = 1e-3;

/// Whether `turned` leaves the surface clearly, or at least no worse than `velocity` does.
bool leaves(Vec2 turned, Vec2 velocity, const Contact& contact)
{
    const double clearly = contact.surfaceSpeed + leavingShare * length(velocity);
    return dot(turned, contact.normal) >= std::min(clearly, dot(velocity, contact.normal));
}

} // namespace

Feel::Feel(const LevelSettings& level)
    : m_arena(level.arena), m_rimSpeed(level.arena.isRound() ? level.rimSpeed : 1),
      m_shallowBound(direction(level.shallowAngle()))
{
}

double Feel::speedShareAt(Vec2 position) const
{
    if (m_rimSpeed == 1)
        return 1;
    const double step =
        std::min(std::floor(length(position) / m_arena.radius * speedSteps), speedSteps - 1.0);
    return (1 + (m_rimSpeed - 1) * step / (speedSteps - 1)) / std::max(m_rimSpeed, 1.0);
}

double Feel::secondsAtOneSpeed(Vec2 position, Vec2 velocity) const
{
    if (m_rimSpeed == 1)
        return infinity;
    constexpr double spareShare = 1e-9;
    const double width = m_arena.radius / speedSteps;
    const double steps = length(position) / m_arena.radius * speedSteps;
    const double past = steps - std::floor(steps);
    if (past < spareShare || past > 1 - spareShare)
        return 0;
    const double speed = length(velocity);
    const double inwards = -dot(position, velocity);
    if (inwards <= 0)
        return (1 - past) * width / speed;
    return std::min(past * width / speed, inwards / square(speed));
}

Vec2 Feel::steepened(Vec2 velocity, const Contact& contact) const
{
    // x runs along the way that the ball must keep some speed in.
    const Vec2 axis =
        m_arena.isRound() ? normalized(contact.position, normalized(velocity)) : Vec2{0, 1};
    const Vec2 local = unrotated(velocity, axis);
    if (square(local.x) >= square(m_shallowBound.y) * dot(local, local))
        return velocity;
    const double speed = length(velocity);
    const double side = local.x < 0 ? -1 : 1;
    for (const double sign : {side, -side}) {
        const Vec2 turned =
            rotated({sign * m_shallowBound.y, std::copysign(m_shallowBound.x, local.y)}, axis) *
            speed;
        if (leaves(turned, velocity, contact))
            return turned;
    }
    return velocity;
}

Vec2 Feel::nudged(Vec2 velocity, const Contact& contact, Random& random)
{
    const Vec2 turn = direction(random.between(-largestNudge, largestNudge));
    for (const Vec2 turned : {rotated(velocity, turn), unrotated(velocity, turn)}) {
        if (leaves(turned, velocity, contact))
            return turned;
    }
    return velocity;
}

Vec2 Feel::scattered(Vec2 velocity, const Contact& contact, Random& random)
{
    const Vec2 turned =
        rotated(contact.normal, direction(random.between(-widestScatter, widestScatter))) *
        length(velocity);
    return leaves(turned, velocity, contact) ? turned : velocity;
}

Vec2 Feel::unstalled(Vec2 velocity, Vec2 position, double speed) const
{
    const double speedSquared = dot(velocity, velocity);
    if (std::isfinite(speedSquared) && speedSquared > square(stalledShare * speed))
        return velocity;
    return normalized(m_arena.center() - position, {0, 1}) * speed;
}

} // namespace ringbrick
