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

void relievePinch(Ball& ball, Contact& contact, Vec2 flown, double ballRadius)
{
    Burst& burst = ball.burst;
    burst.travel += length(flown);
    if (burst.travel > burstTravel * ballRadius)
        burst = {};
    if (contact.surfaceSpeed > 0) {
        burst.pushingBrick = contact.brick;
        burst.pushingRing = contact.ring;
    }
    if (++burst.contacts >= burstContacts) {
        if (burst.pushingRing >= 0)
            crush(ball, contact, ballRadius);
        else
            ball.velocity =
                wayOut(contact.normal, burst.lastNormal, ball.velocity) * ball.nominalSpeed;
        burst = {.jams = burst.jams + 1};
        if (burst.jams >= jamsBeforeWaiting)
            ball.since += waitSeconds;
    }
    burst.lastNormal = contact.normal;
}

} // namespace ringbrick
