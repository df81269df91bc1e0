#include "tests/support/soak.h"

#include "engine/physics/solver.h"
#include "tests/support/distance_check.h"

namespace ringbrick::test {
namespace {

/// In radii. Samples are close enough that no overlap of twice this, 0.1%, can fall between two.
constexpr double tolerance = 0.0005;
/// In radii: how near both sides of a pinch must be.
constexpr double pinchRoom = 0.25;
constexpr int contactsPerLevel = 250;
constexpr int mostContactsAtOneInstant = 64;

class CheckedFlight {
public:
    CheckedFlight(std::uint64_t seed, LevelMaker makeLevel, SoakReport& report)
        : m_seed(seed), m_random(seed), m_level(makeLevel(m_random)),
          m_world(m_level, Boundary::Closed), m_radius(m_level.ballRadius()), m_report(report)
    {
        for (const Ring& ring : m_level.rings) {
            m_rings.push_back(
                {&ring,
                 ring.center.value_or(m_level.arena.center()),
                 {},
                 std::abs(ring.spin) * std::numbers::pi / 180 * (ring.outer + m_radius)});
            for (int slot = 0; slot < ring.count; ++slot)
                m_rings.back().solid.push_back(ring.brickAt(slot).has_value());
        }
    }

    void run(const Solver& solver)
    {
        const std::optional<Vec2> start = freePoint();
        if (!start)
            return;
        ++m_report.levels;
        // Some start an hour in, when time has fewer digits to spare, and some exactly on an axis.
        const double heading =
            m_seed % 7 == 0 ? 45.0 * m_random.below(8) : m_random.between(0, 360);
        Ball ball = Ball::launched(startTime(), *start, direction(heading) * m_level.ballSpeed());
        int atOneInstant = 0;
        for (int count = 0; count < contactsPerLevel && m_report.fault.empty(); ++count) {
            const Ball before = ball;
            std::optional<Contact> contact;
            for (int frame = 1; !contact; ++frame)
                contact = solver.advance(m_world, ball, before.since + frame / 60.0);
            checkFlight(before, contact->time - before.since);
            checkContact(*contact, ball);
            atOneInstant = contact->time > before.since ? 0 : atOneInstant + 1;
            require(atOneInstant < mostContactsAtOneInstant, "time stands still");
            if (contact->brick >= 0 && !contact->crush && m_random.below(40) == 0)
                remove(*contact);
        }
    }

private:
    struct RingState {
        const Ring* ring;
        Vec2 center;
        std::vector<bool> solid;
        double rimSpeed;
        double crushedUntil = -infinity;
        bool passing = false; ///< After a crush, until the ball is clear of it.
    };

    void require(bool holds, const std::string& fault)
    {
        if (!holds && m_report.fault.empty())
            m_report.fault = fault + " (seed " + std::to_string(m_seed) + ")";
    }

    double startTime() const { return m_seed % 5 == 0 ? 3600 : 0; }

    double gapToRing(const RingState& state, Vec2 point, double time) const
    {
        return distanceToRing(*state.ring, state.center, state.solid, point, time) / m_radius - 1;
    }

    /// To everything but one ring.
    double gapToAll(Vec2 point, double time, int exceptRing = -1) const
    {
        double gap = distanceToEdge(m_level.arena, point) / m_radius - 1;
        for (int block = 0; block < std::ssize(m_level.blocks); ++block)
            gap = m_world.isSolid(block)
                      ? std::min(gap, distanceToBlock(m_level.blocks[block], point) / m_radius - 1)
                      : gap;
        for (int ring = 0; ring < std::ssize(m_rings); ++ring)
            gap = ring == exceptRing ? gap : std::min(gap, gapToRing(m_rings[ring], point, time));
        return gap;
    }

    std::optional<Vec2> freePoint()
    {
        const Bounds bounds = m_level.arena.bounds();
        for (int attempt = 0; attempt < 50; ++attempt) {
            const Vec2 point{m_random.between(bounds.min.x, bounds.max.x),
                             m_random.between(bounds.min.y, bounds.max.y)};
            if (gapToAll(point, startTime()) > 0)
                return point;
        }
        return std::nullopt;
    }

    /// Returns how many radii the two can still close in before the overlap could be 0.1%.
    double checkedRoom(double gap, const char* fault)
    {
        m_report.deepestOverlap = std::max(m_report.deepestOverlap, -gap);
        require(gap >= -tolerance, fault);
        return gap >= -tolerance ? gap + 2 * tolerance : infinity;
    }

    void checkFlight(const Ball& ball, double duration)
    {
        const double speed = length(ball.velocity) / m_radius;
        const auto at = [&](double time) { return ball.origin + ball.velocity * time; };
        checkedRoom(distanceToEdge(m_level.arena, at(duration)) / m_radius - 1,
                    "the ball left the arena");
        for (int block = 0; block < std::ssize(m_level.blocks); ++block) {
            for (double time = 0; m_world.isSolid(block) && time <= duration;)
                time += checkedRoom(distanceToBlock(m_level.blocks[block], at(time)) / m_radius - 1,
                                    "the ball is in a block") /
                        speed;
        }
        for (RingState& state : m_rings) {
            for (double time = 0; time <= duration;) {
                const double radius = length(at(time) - state.center);
                const double toBand =
                    std::max(radius - state.ring->outer, state.ring->inner - radius) / m_radius - 1;
                const double gap =
                    toBand > 0 ? toBand : gapToRing(state, at(time), ball.since + time);
                if (ball.since + time >= state.crushedUntil &&
                    (toBand > 0 || (time == 0 && gap > -1e-6)))
                    state.passing = false;
                const double bandTime = (toBand + 2 * tolerance) / speed;
                if (state.passing)
                    time += std::max(std::abs(toBand), 0.05) / speed;
                else
                    time += std::max(bandTime, checkedRoom(gap, "the ball is in a ring") /
                                                   (speed + state.rimSpeed / m_radius));
            }
        }
    }

    double gapToTouched(const Contact& contact, Vec2 point) const
    {
        if (contact.surface == Surface::Wall)
            return distanceToEdge(m_level.arena, point) / m_radius - 1;
        if (contact.surface == Surface::Block)
            return distanceToBlock(m_level.blocks[contact.brick], point) / m_radius - 1;
        RingState alone = m_rings[contact.ring];
        alone.solid.assign(alone.solid.size(), false);
        alone.solid[slotOf(contact)] = true;
        return gapToRing(alone, point, contact.time);
    }

    void checkContact(const Contact& contact, const Ball& ball)
    {
        ++m_report.contacts;
        const double speed = length(ball.velocity) / m_level.ballSpeed();
        const double gap = std::abs(gapToTouched(contact, contact.position));
        if (contact.crush) {
            ++m_report.crushes;
            require(gap < pinchRoom &&
                        gapToAll(contact.position, contact.time, contact.ring) < pinchRoom,
                    "a crush without a pinch");
        } else {
            m_report.widestContactGap = std::max(m_report.widestContactGap, gap);
            require(gap <= tolerance && (contact.brick < 0 || m_world.isSolid(contact.brick)),
                    "a contact with nothing");
            // Only along the true normal does the gap grow by all of the way moved.
            const double grown =
                gapToTouched(contact, contact.position + contact.normal * (m_radius * 1e-5)) -
                gapToTouched(contact, contact.position);
            require(contact.surface == Surface::Wall || std::abs(grown / 1e-5 - 1) < 1e-3,
                    "a wrong normal");
        }
        // A ball that is let out of a wedge within a ring keeps the ring's motion.
        const bool carried = contact.ring >= 0 && ball.burst.jams > 0 && ball.burst.contacts == 0;
        if ((contact.surfaceSpeed == 0 && !carried) || contact.crush) {
            m_report.largestSpeedError = std::max(m_report.largestSpeedError, std::abs(speed - 1));
            require(std::abs(speed - 1) < 1e-9, "the speed drifts");
        } else {
            ++m_report.movingContacts;
            require(speed <= 1.05 + m_rings[contact.ring].rimSpeed / m_level.ballSpeed(),
                    "the speed runs away");
        }
        // A ball that waits out a jam may be run over by any ring, as by the one that crushed it.
        const bool waits = ball.since > contact.time;
        for (int ring = 0; ring < std::ssize(m_rings); ++ring) {
            if (waits || (contact.crush && ring == contact.ring)) {
                m_rings[ring].passing = true;
                m_rings[ring].crushedUntil = ball.passedUntil;
            }
        }
    }

    int slotOf(const Contact& contact) const
    {
        return contact.brick - m_world.rings()[contact.ring].firstBrick;
    }

    void remove(const Contact& contact)
    {
        m_world.remove(contact.brick);
        if (contact.surface == Surface::Ring)
            m_rings[contact.ring].solid[slotOf(contact)] = false;
    }

    std::uint64_t m_seed;
    Random m_random;
    Level m_level;
    World m_world;
    double m_radius;
    std::vector<RingState> m_rings;
    SoakReport& m_report;
};

} // namespace

SoakReport soak(std::uint64_t firstSeed, std::int64_t contacts, CollisionMethod method,
                LevelMaker makeLevel)
{
    SoakReport report;
    for (std::uint64_t seed = firstSeed; report.contacts < contacts && report.fault.empty(); ++seed)
        CheckedFlight(seed, makeLevel, report).run(Solver::of(method));
    return report;
}

} // namespace ringbrick::test
