#include "engine/physics/exact_solver.h"

#include "engine/geometry/angle.h"
#include "engine/physics/bounce.h"
#include "engine/physics/pinch.h"
#include "engine/physics/ring_nest.h"

#include "engine/physics/cargo.h"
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

    /// Member by member, since copying a whole that was just written in parts stalls the processor.
    void findFirstContact(Contact& contact)
    {
        findBoundary();
        if (m_world.hasOutlines())
            findBlock<true>();
        else if (!m_world.blocks().empty())
            findBlock<false>();
        findRing();
        if (m_world.cargo())
            findCargo(*m_world.cargo());
        assert(m_time >= 0);
        const bool isRim = m_brick < 0 && m_surface != Surface::None && m_world.arena().isRound();
        const Vec2 position = m_flight.at(m_time);
        const Vec2 normal = isRim ? -normalized(position) : m_normal;
        contact.time = m_ball.since + m_time;
        contact.position = position;
        contact.normal = normal;
        contact.surfaceSpeed = m_surfaceSpeed;
        contact.surface = m_surface;
        contact.brick = m_brick;
        contact.ring = m_ring;
        contact.crush = false;
        contact.isTrapped = false;
    }

private:
    void take(const Impact& impact, Surface surface, int brick = -1, int ring = -1)
    {
        m_time = impact.time;
        m_limit = impact.time * (1 + tieShare);
        m_normal.x = impact.normal.x;
        m_normal.y = impact.normal.y;
        m_surfaceSpeed = impact.surfaceSpeed;
        m_surface = surface;
        m_brick = brick;
        m_ring = ring;
    }

    bool beatsFound(const Impact& impact, int brick) const
    {
        return impact.time < m_time * (1 - tieShare) || m_brick < 0 || brick < m_brick;
    }

    void findBoundary()
    {
        const bool round = m_world.arena().isRound();
        // The rim's normal waits until no brick has come first.
        const Impact impact = round ? Impact{timeToLeaveCircle(m_flight, m_world.field().max.x)}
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

    void findCargo(const Cargo& cargo)
    {
        cargo.walk(m_flight, m_limit, [&](int load) {
            const auto meeting = isPassed(cargo.bodyOf(load))
                                     ? std::nullopt
                                     : cargo.meet(m_world, load, m_flight, m_ball.since, m_limit);
            if (!meeting)
                return;
            if (meeting->brick < 0) {
                take(*meeting, Surface::None);
            } else if (beatsFound(*meeting, meeting->brick)) {
                const int ring = m_world.ringOf(meeting->brick);
                take(*meeting, ring < 0 ? Surface::Block : Surface::Ring, meeting->brick, ring);
            }
        });
    }

    /// A level of boxes does not pay for asking each block what it is.
    template <bool HasOutlines>
    void findBlock()
    {
        const std::span<const Box> blocks = m_world.blocks();
        // A block is convex, so a ball that is moving off one cannot meet it again.
        const bool leaving = m_ball.burst.lastBody == stillBody &&
                             m_ball.origin == m_ball.burst.lastPosition &&
                             dot(m_flight.velocity, m_ball.burst.lastNormal) > 0;
        const int justLeft = leaving ? m_ball.burst.lastBrick : -1;
        const Vec2 velocity = m_flight.velocity;
        const double sweep =
            m_flight.radius * (1 + touchDepth) * (std::abs(velocity.x) + std::abs(velocity.y));
        // Most blocks in a cell lie clear to one side of the flight, which takes no division to
        // see.
        const auto isAside = [&](const Box& box) {
            const Vec2 local = unrotated(velocity, box.axis);
            return std::abs(cross(velocity, box.center - m_flight.position)) >
                   sweep + box.half.x * std::abs(local.y) + box.half.y * std::abs(local.x);
        };
        m_world.grid().walk(m_flight, m_limit, [&](int block) {
            if (block == justLeft || block == m_brick || isAside(blocks[block]) ||
                !m_world.isSolid(block))
                return;
            const ConvexShape* outline = HasOutlines ? m_world.outlineOf(block) : nullptr;
            const auto impact = outline ? impactWithShape(m_flight, *outline, m_limit)
                                        : impactWithBox(m_flight, blocks[block], m_limit);
            if (impact && beatsFound(*impact, block))
                take(*impact, Surface::Block, block);
        });
    }

    void findRing()
    {
        if (const RingNest* nest = m_world.nest()) {
            nest->walk(m_flight, m_limit, [this](int index) { meetRing(index); });
            return;
        }
        for (int index = 0; index < std::ssize(m_world.rings()); ++index)
            meetRing(index);
    }

    void meetRing(int index)
    {
        if (m_world.isRingCarried(index) || isPassed(index))
            return;
        const WorldRing& ring = m_world.rings()[index];
        RingShape now = ring.shape;
        now.phase = wrapped180(now.rotationAt(m_ball.since));
        const auto impact = impactWithRing(m_flight, now, m_world.solidSlots(ring), m_limit);
        if (impact && beatsFound(*impact, ring.firstBrick + impact->slot))
            take(*impact, Surface::Ring, ring.firstBrick + impact->slot, index);
    }

    const World& m_world;
    const Ball& m_ball;
    FlyingDisc m_flight;
    double m_limit = 0;

    // The first contact so far.
    double m_time = 0; ///< From the start of the flight.
    Vec2 m_normal;
    double m_surfaceSpeed = 0;
    Surface m_surface = Surface::None;
    int m_brick = -1;
    int m_ring = -1;
};

} // namespace

std::optional<Contact> ExactSolver::move(const World& world, Ball& ball, double until,
                                         std::vector<Vec2>* tested) const
{
    std::optional<Contact> contact;
    while (!contact) {
        Contact& next = ball.next;
        if (next.time == -infinity)
            Search(world, ball).findFirstContact(next);
        if (until < next.time)
            break;
        if (tested)
            tested->push_back(next.position);
        // Removing a brick cannot bring a contact forward, so plans are only checked when due.
        if (next.surface == Surface::None || (next.brick >= 0 && !world.isSolid(next.brick))) {
            ball.restart(next.time, next.position, ball.velocity);
            continue;
        }
        contact.emplace(next);
        if (next.surface == Surface::Exit)
            break;
        const Vec2 flown = next.position - ball.origin;
        ball.restart(next.time, next.position,
                     bounced(ball.velocity, next.normal, next.surfaceSpeed, ball.nominalSpeed));
        relievePinch(world, ball, *contact, flown);
    }
    return contact;
}

} // namespace ringbrick
