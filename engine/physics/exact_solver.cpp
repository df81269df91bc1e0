#include "engine/physics/exact_solver.h"

#include "engine/geometry/angle.h"
#include "engine/physics/bounce.h"
#include "engine/physics/pinch.h"

#include <cassert>

namespace ringbrick {
namespace {

/// Contacts this close, as a share of their time, are simultaneous: the first brick takes the hit.
constexpr double tieShare = 1e-13;

/// Looks for the first contact of a ball's flight.
class Search {
public:
    Search(const World& world, const Ball& ball)
        : m_world(world), m_ball(ball), m_flight{ball.origin, ball.velocity, world.ballRadius()}
    {
    }

    Contact firstContact()
    {
        findBoundary();
        findBlock();
        findRing();
        m_found.time = m_ball.since + m_time;
        m_found.position = m_flight.at(m_time);
        assert(m_time >= 0);
        return m_found;
    }

private:
    void take(const Impact& impact, Surface surface, int brick = -1, int ring = -1)
    {
        m_time = impact.time;
        m_limit = impact.time * (1 + tieShare);
        m_found = {.normal = impact.normal,
                   .surfaceSpeed = impact.surfaceSpeed,
                   .surface = surface,
                   .brick = brick,
                   .ring = ring};
    }

    bool beatsFound(const Impact& impact, int brick) const
    {
        return impact.time < m_time * (1 - tieShare) || m_found.brick < 0 || brick < m_found.brick;
    }

    void findBoundary()
    {
        const bool round = m_world.arena().isRound();
        const Impact impact = round ? exitFromCircle(m_flight, m_world.field().max.x)
                                    : exitFromBounds(m_flight, m_world.field());
        const bool open = m_world.boundary() == Boundary::Open && (round || impact.normal.y < 0);
        take(impact, open ? Surface::Exit : Surface::Wall);
        // The flight is looked at afresh when a body that the ball passes through counts again.
        const double passing = m_ball.passedUntil - m_ball.since;
        if (passing > 0 && passing < m_time)
            take({passing}, Surface::None);
    }

    bool isPassed(int body) const
    {
        return m_ball.passedUntil > m_ball.since && body == m_ball.passedBody;
    }

    std::optional<Impact> impactWithBlock(int block) const
    {
        const CarriedBlock* carried = m_world.carried(block);
        if (!carried)
            return impactWithBox(m_flight, m_world.blocks()[block], m_limit);
        if (isPassed(carried->body))
            return std::nullopt;
        return impactWithCarried(m_flight, carried->shape, m_world.body(carried->body),
                                 m_ball.since, m_limit);
    }

    void findBlock()
    {
        const std::span<const Box> blocks = m_world.sweptBoxes();
        // A block is convex, so a ball that is moving off a still one cannot meet it again. One
        // that moves may catch up.
        const bool leaving = m_ball.burst.lastBody == stillBody &&
                             m_ball.origin == m_ball.burst.lastPosition &&
                             dot(m_flight.velocity, m_ball.burst.lastNormal) > 0;
        const int justLeft = leaving ? m_ball.burst.lastBrick : -1;
        const Vec2 velocity = m_flight.velocity;
        const double sweep = m_flight.radius * (1 + touchDepth) * length(velocity);
        // Most blocks in a cell lie clear to one side of the flight, which takes no division to
        // see.
        const auto isAside = [&](const Box& box) {
            const Vec2 local = unrotated(velocity, box.axis);
            return std::abs(cross(velocity, box.center - m_flight.position)) >
                   sweep + box.half.x * std::abs(local.y) + box.half.y * std::abs(local.x);
        };
        m_world.grid().walk(m_flight, m_limit, [&](int block) {
            if (block == justLeft || isAside(blocks[block]) || !m_world.isSolid(block))
                return;
            const auto impact = impactWithBlock(block);
            if (impact && beatsFound(*impact, block))
                take(*impact, Surface::Block, block);
        });
    }

    void findRing()
    {
        const std::span<const WorldRing> rings = m_world.rings();

        for (int index = 0; index < std::ssize(rings); ++index) {
            if (isPassed(index))
                continue;
            const WorldRing& ring = rings[index];
            RingShape now = ring.shape;
            now.phase = wrapped180(now.rotationAt(m_ball.since));
            const auto impact = impactWithRing(m_flight, now, m_world.solidSlots(ring), m_limit);
            if (impact && beatsFound(*impact, ring.firstBrick + impact->slot))
                take(*impact, Surface::Ring, ring.firstBrick + impact->slot, index);
        }
    }

    const World& m_world;
    const Ball& m_ball;
    FlyingDisc m_flight;
    Contact m_found;
    double m_time = 0; ///< Of `m_found`, from the start of the flight.
    double m_limit = 0;
};

} // namespace

std::optional<Contact> ExactSolver::move(const World& world, Ball& ball, double until,
                                         std::vector<Vec2>* tested) const
{
    while (true) {
        if (ball.next.time == -infinity)
            ball.next = Search(world, ball).firstContact();
        if (until < ball.next.time)
            return std::nullopt;

        Contact contact = ball.next;
        if (tested)
            tested->push_back(contact.position);
        if (contact.surface == Surface::Exit)
            return contact;
        const Vec2 flown = contact.position - ball.origin;
        ball.restart(contact.time, contact.position, ball.velocity);
        // Removing a brick cannot bring a contact forward, so plans are only checked when due.
        if (contact.surface == Surface::None ||
            (contact.brick >= 0 && !world.isSolid(contact.brick)))
            continue;
        ball.velocity =
            bounced(ball.velocity, contact.normal, contact.surfaceSpeed, ball.nominalSpeed);
        relievePinch(world, ball, contact, flown);
        return contact;
    }
}

} // namespace ringbrick
