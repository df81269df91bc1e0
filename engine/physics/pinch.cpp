#include "engine/physics/pinch.h"

namespace ringbrick {
namespace {

/// A burst is this many contacts within `burstTravel` radii of flight.
constexpr int burstContacts = 16;
constexpr double burstTravel = 0.1;
constexpr int jamsBeforeWaiting = 3;
constexpr double waitSeconds = 1.0 / 120;

/// A direction that leaves both surfaces, or runs along them where they are parallel.
Vec2 wayOut(Vec2 normal, Vec2 otherNormal, Vec2 velocity)
{
    const Vec2 between = normal + otherNormal;
    if (length(between) > 1e-6)
        return normalized(between);
    const Vec2 along = perpendicular(normal);
    return dot(along, velocity) < 0 ? -along : along;
}

/// Out of a wedge, carried along by the ring if the wedge is part of one.
void leaveWedge(const World& world, Ball& ball, const Contact& contact)
{
    Vec2 carried;
    if (contact.ring >= 0 && !ball.burst.twoBodies) {
        const RingShape& ring = world.rings()[contact.ring].shape;
        carried = perpendicular(contact.position - ring.center) * (ring.spin * radiansPerDegree);
    }
    ball.velocity =
        carried +
        wayOut(contact.normal, ball.burst.lastNormal, ball.velocity - carried) * ball.nominalSpeed;
    if (dot(ball.velocity, ball.velocity) == 0)
        ball.velocity = contact.normal * ball.nominalSpeed;
}

void crush(Ball& ball, Contact& contact, double ballRadius)
{
    contact.crush = true;
    contact.surface = Surface::Ring;
    contact.brick = ball.burst.pushingBrick;
    contact.ring = ball.burst.pushingRing;
    ball.velocity = normalized(ball.velocity) * ball.nominalSpeed;
    // Long enough to sink in; a sunk ball passes out of the ring by itself.
    ball.passedRing = contact.ring;
    ball.passedUntil = ball.since + std::clamp(ballRadius / ball.nominalSpeed, 1e-6, waitSeconds);
}

} // namespace

void relievePinch(const World& world, Ball& ball, Contact& contact, Vec2 flown)
{
    Burst& burst = ball.burst;
    burst.travel += length(flown);
    const auto isGone = [&](int brick) { return brick >= 0 && !world.isSolid(brick); };
    if (burst.travel > burstTravel * world.ballRadius() || isGone(burst.lastBrick) ||
        isGone(burst.pushingBrick))
        burst = {};
    if (contact.surfaceSpeed > 0) {
        burst.pushingBrick = contact.brick;
        burst.pushingRing = contact.ring;
    }
    burst.twoBodies = burst.twoBodies || (burst.contacts > 0 && contact.ring != burst.lastRing);
    burst.lastBrick = contact.brick;
    burst.lastRing = contact.ring;
    if (++burst.contacts >= burstContacts) {
        if (burst.pushingRing >= 0 && burst.twoBodies)
            crush(ball, contact, world.ballRadius());
        else
            leaveWedge(world, ball, contact);
        burst = {.jams = burst.jams + 1};
        if (burst.jams >= jamsBeforeWaiting)
            ball.since += waitSeconds;
    }
    burst.lastPosition = contact.position;
    burst.lastNormal = contact.normal;
}

} // namespace ringbrick
