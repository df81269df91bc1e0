#include "tests/support/soak.h"

#include "engine/physics/solver.h"
#include "tests/support/distance_check.h"
#include "tests/support/pose_check.h"

namespace ringbrick::test {

namespace {

/// One block or ring, as the checks see it.
struct Obstacle {
    CheckedPose pose;
    double topSpeed = 0;
    const Block* block = nullptr;
    const Ring* ring = nullptr;
    std::vector<bool> solid;
};

class FlightAmongGroups {
public:
    FlightAmongGroups(std::uint64_t seed, LevelMaker makeLevel, SoakReport& report)
        : m_seed(seed), m_random(seed), m_level(makeLevel(m_random)),
          m_world(m_level, Boundary::Closed), m_radius(m_level.ballRadius()), m_report(report)
    {
        std::map<std::string, int> places;
        for (const Block& block : m_level.blocks) {
            const CheckedPose pose(m_level, block.group, places[block.group]++);
            m_obstacles.push_back({pose,
                                   pose.topSpeed(length(block.center()) + block.w + block.h),
                                   &block,
                                   nullptr,
                                   {true}});
        }
        for (const Ring& ring : m_level.rings) {
            const CheckedPose pose(m_level, ring.group, 0);
            m_obstacles.push_back({pose,
                                   pose.topSpeed(length(centerOf(ring)) + ring.outer) +
                                       std::abs(ring.spin) * radiansPerDegree * ring.outer,
                                   nullptr, &ring});
            for (int slot = 0; slot < ring.count; ++slot)
                m_obstacles.back().solid.push_back(ring.brickAt(slot).has_value());
        }
    }

    void run(const Solver& solver)
    {
        constexpr int contactsInLevel = 250;
        std::optional<Ball> ball = servedAt(m_seed % 5 == 0 ? 3600 : 0);
        m_report.levels += ball ? 1 : 0;
        for (int count = 0; ball && count < contactsInLevel && m_report.fault.empty(); ++count) {
            const Ball before = *ball;
            std::optional<Contact> contact;
            for (int frame = 1; !contact; ++frame)
                contact = solver.advance(m_world, *ball, before.since + frame / 60.0);
            checkFlight(before, contact->time - before.since);
            checkContact(*contact, *ball);
            // What follows a plain ring's crush is the other soak's matter.
            if (contact->isTrapped || ball->since > contact->time ||
                ball->passedUntil > contact->time) {
                ball = servedAt(contact->time);
            } else if (contact->brick >= 0 && m_random.below(40) == 0) {
                m_world.remove(contact->brick);
                m_obstacles[obstacleOf(*contact)].solid[slotOf(*contact)] = false;
            }
        }
    }

private:
    /// In radii. Samples are close enough that no overlap of twice this can fall between two.
    static constexpr double slack = 0.0005;

    void require(bool holds, const std::string& fault)
    {
        if (!holds && m_report.fault.empty())
            m_report.fault = fault + " (seed " + std::to_string(m_seed) + ")";
    }

    Vec2 centerOf(const Ring& ring) const { return ring.center.value_or(m_level.arena.center()); }
    std::size_t obstacleOf(const Contact& contact) const
    {
        return contact.ring < 0 ? contact.brick : m_level.blocks.size() + contact.ring;
    }
    int slotOf(const Contact& contact) const
    {
        return contact.ring < 0 ? 0 : m_world.order()[contact.brick].slot;
    }

    double gapTo(const Obstacle& obstacle, Vec2 point, double time) const
    {
        const Vec2 drawn = obstacle.pose.asDrawn(point, time);
        if (obstacle.block)
            return obstacle.solid[0] ? distanceToBlock(*obstacle.block, drawn) / m_radius - 1
                                     : infinity;
        return distanceToRing(*obstacle.ring, centerOf(*obstacle.ring), obstacle.solid, drawn,
                              time) /
                   m_radius -
               1;
    }

    double gapToAll(Vec2 point, double time, const Obstacle* but = nullptr) const
    {
        double gap = distanceToEdge(m_level.arena, point) / m_radius - 1;
        for (const Obstacle& obstacle : m_obstacles)
            gap = &obstacle == but ? gap : std::min(gap, gapTo(obstacle, point, time));
        return gap;
    }

    std::optional<Ball> servedAt(double time)
    {
        const Bounds bounds = m_level.arena.bounds();
        for (int attempt = 0; attempt < 50; ++attempt) {
            const Vec2 point{m_random.between(bounds.min.x, bounds.max.x),
                             m_random.between(bounds.min.y, bounds.max.y)};
            if (gapToAll(point, time) > 0)
                return Ball::launched(time, point,
                                      direction(m_random.between(0, 360)) * m_level.ballSpeed());
        }
        return std::nullopt;
    }

    void checkFlight(const Ball& ball, double duration)
    {
        require(distanceToEdge(m_level.arena, ball.origin + ball.velocity * duration) / m_radius -
                        1 >=
                    -slack,
                "the ball left the arena");
        for (const Obstacle& obstacle : m_obstacles) {
            const double closing = (length(ball.velocity) + obstacle.topSpeed) / m_radius;
            for (double time = 0; time <= duration && m_report.fault.empty();) {
                const double gap =
                    gapTo(obstacle, ball.origin + ball.velocity * time, ball.since + time);
                m_report.deepestOverlap = std::max(m_report.deepestOverlap, -gap);
                require(gap >= -slack,
                        obstacle.block ? "the ball is in a block" : "the ball is in a ring");
                time += (gap + 2 * slack) / closing;
            }
        }
    }

    void checkContact(const Contact& contact, const Ball& ball)
    {
        ++m_report.contacts;
        m_report.traps += contact.isTrapped ? 1 : 0;
        // A ball that is let out of a wedge keeps the motion of what is about it.
        const bool carried = ball.burst.jams > 0 && ball.burst.contacts == 0;
        if (contact.surfaceSpeed == 0 && !carried) {
            const double error = std::abs(length(ball.velocity) / m_level.ballSpeed() - 1);
            m_report.largestSpeedError = std::max(m_report.largestSpeedError, error);
            require(error < 1e-9, "the speed drifts");
        }
        if (contact.brick < 0) {
            require(distanceToEdge(m_level.arena, contact.position) / m_radius - 1 <= slack,
                    "a contact with no wall");
            return;
        }
        Obstacle alone = m_obstacles[obstacleOf(contact)];
        require(alone.solid[slotOf(contact)], "a contact with a brick that has gone");
        alone.solid.assign(alone.solid.size(), false);
        alone.solid[slotOf(contact)] = true;
        const double gap = gapTo(alone, contact.position, contact.time);
        if (contact.crush) {
            // A fast body gets away from the ball between the two sides of one pinch.
            constexpr double room = 0.5;
            ++m_report.crushes;
            require(gap < room && gapToAll(contact.position, contact.time,
                                           &m_obstacles[obstacleOf(contact)]) < room,
                    "a crush without a pinch");
            return;
        }
        m_report.widestContactGap = std::max(m_report.widestContactGap, std::abs(gap));
        require(std::abs(gap) <= slack, "a contact with nothing");
        // Of the ball's whole rim, only the point that touches is on the brick.
        require(gapTo(alone, contact.position - contact.normal * m_radius, contact.time) + 1 < 1e-4,
                "a wrong normal");
        m_report.movingContacts += contact.surfaceSpeed != 0 ? 1 : 0;
        require(length(ball.velocity) <= 1.05 * m_level.ballSpeed() + 1.5 * alone.topSpeed,
                "the speed runs away");
    }

    std::uint64_t m_seed;
    Random m_random;
    Level m_level;
    World m_world;
    double m_radius;
    std::vector<Obstacle> m_obstacles;
    SoakReport& m_report;
};

} // namespace

SoakReport soakInMotion(std::uint64_t firstSeed, std::int64_t contacts, CollisionMethod method,
                        LevelMaker makeLevel)
{
    SoakReport report;
    for (std::uint64_t seed = firstSeed; report.contacts < contacts && report.fault.empty(); ++seed)
        FlightAmongGroups(seed, makeLevel, report).run(Solver::of(method));
    return report;
}

} // namespace ringbrick::test
