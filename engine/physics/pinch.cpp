#include "engine/physics/pinch.h"

#include "engine/physics/cargo.h"
#include "engine/physics/escape.h"
#include <cassert>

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

/// Out of a wedge, carried along by the body if the wedge is part of one.
void leaveWedge(const World& world, Ball& ball, const Contact& contact)
{
    const int body = ball.burst.twoBodies ? stillBody : ball.burst.lastBody;
    const Vec2 carried =
        body == stillBody ? Vec2() : world.body(body).velocityAt(contact.position, contact.time);
    ball.velocity =
        carried +
        wayOut(contact.normal, ball.burst.lastNormal, ball.velocity - carried) * ball.nominalSpeed;
    if (dot(ball.velocity, ball.velocity) == 0)
        ball.velocity = contact.normal * ball.nominalSpeed;
}

/// Beside the group's brick that pushes it, if there is a way there.
bool popOut(const World& world, Ball& ball, const Contact& contact)
{
    const Vec2 way = wayOut(contact.normal, ball.burst.lastNormal, ball.velocity);
    for (const Vec2 heading : {way, -way}) {
        if (const auto escape = escapeFrom(world, ball.burst.pushingBody,
                                           {contact.position, heading}, contact.time)) {
            ball.restart(contact.time, escape->position, escape->heading * ball.nominalSpeed);
            return true;
        }
    }
    return false;
}

/// By a group's brick, while it waits.
bool couldBeRunOver(const World& world, const Contact& contact)
{
    bool isNear = false;
    if (world.cargo())
        world.searchCargo(contact.position,
                          world.ballRadius() * (1 + touchDepth) +
                              world.cargo()->topSpeed() * waitSeconds,
                          contact.time, [&](int brick) {
                              isNear = isNear || (world.isSolid(brick) && world.isCarried(brick));
                          });
    return isNear;
}

void crush(const World& world, Ball& ball, Contact& contact)
{
    assert(!world.body(ball.burst.pushingBody).isStill());
    contact.crush = true;
    contact.brick = ball.burst.pushingBrick;
    contact.ring = world.ringOf(contact.brick);
    contact.surface = contact.ring < 0 ? Surface::Block : Surface::Ring;
    ball.velocity = normalized(ball.velocity) * ball.nominalSpeed;
    if (world.isCarried(contact.brick)) {
        contact.isTrapped = ball.burst.metOutsider || !popOut(world, ball, contact);
        if (!contact.isTrapped)
            return;
    }
    // Long enough to sink in; a sunk ball passes out of the body by itself.
    ball.passedBody = ball.burst.pushingBody;
    ball.passedUntil =
        ball.since + std::clamp(world.ballRadius() / ball.nominalSpeed, 1e-6, waitSeconds);
}

} // namespace

void relievePinch(const World& world, Ball& ball, Contact& contact, Vec2 flown)
{
    const int body = contact.surface == Surface::Block ? world.bodyOf(contact.brick) : contact.ring;
    Burst& burst = ball.burst;
    burst.travel += length(flown);
    const auto isGone = [&](int brick) { return brick >= 0 && !world.isSolid(brick); };
    if (burst.travel > burstTravel * world.ballRadius() || isGone(burst.lastBrick) ||
        isGone(burst.pushingBrick))
        burst = {};
    if (contact.surfaceSpeed > 0) {
        burst.pushingBrick = contact.brick;
        burst.pushingBody = body;
    }
    burst.twoBodies = burst.twoBodies || (burst.contacts > 0 && body != burst.lastBody);
    burst.lastBrick = contact.brick;
    burst.lastBody = body;
    if (++burst.contacts >= burstContacts) {
        if (burst.pushingBody != stillBody && (burst.twoBodies || burst.metOutsider))
            crush(world, ball, contact);
        else
            leaveWedge(world, ball, contact);
        burst = {.jams = burst.jams + 1};
        if (burst.jams >= jamsBeforeWaiting) {
            ball.since += waitSeconds;
            contact.isTrapped = contact.isTrapped || couldBeRunOver(world, contact);
        }
    }
    burst.lastPosition = contact.position;
    burst.lastNormal = contact.normal;
}

} // namespace ringbrick
