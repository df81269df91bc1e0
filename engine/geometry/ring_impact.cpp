#include "engine/geometry/impact.h"

#include "engine/geometry/advancement.h"
#include "engine/geometry/angle.h"

#include <algorithm>
#include <cassert>

// A disc can touch a ring only while its centre is in the band [inner − r, outer + r], which a
// straight path crosses at most twice, at times known in closed form. On entering the band it is
// either over a brick, and meets its arc, or over an opening, where only the opening's two edges
// can stop it.

namespace ringbrick {
namespace {

enum class Entry { FromOutside, FromHole, AlreadyInBand };

/// A run of empty angle between two bricks.
struct Opening {
    int before = 0; ///< The slot on its anticlockwise side.
    int after = 0;
    double start = 0; ///< Degrees at time 0.
    double width = 0;
};

struct EdgeDistance {
    Vec2 normal;
    double gap = 0;
    double surfaceSpeed = 0;
    double opening = 0; ///< How fast the gap grows.
};

class RingSweep {
public:
    RingSweep(const FlyingDisc& disc, const RingShape& ring, std::span<const std::uint8_t> solid,
              double limit)
        : m_disc{disc.position - ring.center, disc.velocity, disc.radius}, m_ring(ring),
          m_solid(solid), m_limit(limit), m_turnRate(ring.spin * radiansPerDegree)
    {
        m_ring.center = {};
    }

    std::optional<Impact> firstImpact() const
    {
        const double tolerance = touchDepth * m_disc.radius;
        const double outerReach = m_ring.outer + m_disc.radius;
        const double innerReach = m_ring.inner - m_disc.radius;
        const double distanceSquared = dot(m_disc.position, m_disc.position);
        const double closing = -dot(m_disc.position, m_disc.velocity);
        const bool outside = distanceSquared >= square(outerReach - tolerance);
        if (outside && closing <= 0)
            return std::nullopt;

        const double perSpeedSquared = 1 / dot(m_disc.velocity, m_disc.velocity);
        const double missSquared =
            square(cross(m_disc.position, m_disc.velocity)) * perSpeedSquared;
        if (missSquared >= square(outerReach))
            return std::nullopt;
        const auto halfChordTime = [&](double reach) {
            return std::sqrt(std::max(square(reach) - missSquared, 0.0) * perSpeedSquared);
        };
        const double nearest = closing * perSpeedSquared;
        const double inBand = halfChordTime(outerReach);
        const double inHole = innerReach > 0 ? halfChordTime(innerReach) : 0;
        const double leave = nearest + inBand;

        if (innerReach <= 0 || distanceSquared > square(innerReach + tolerance)) {
            const bool holeAhead = inHole > 0 && nearest > 0;
            const double from = outside ? std::max(nearest - inBand, 0.0) : 0;
            const auto impact = crossBand(from, holeAhead ? nearest - inHole : leave,
                                          outside ? Entry::FromOutside : Entry::AlreadyInBand);
            if (impact || !holeAhead)
                return impact;
        }
        return crossBand(std::max(nearest + inHole, 0.0), leave, Entry::FromHole);
    }

private:
    std::optional<Impact> crossBand(double from, double to, Entry entry) const
    {
        to = std::min(to, m_limit);
        double time = from;
        for (int look = 0; look < clearanceLooks && time <= to; ++look) {
            const RingShape::Place place = m_ring.placeOf(m_disc.at(time), time);
            const bool overBrick =
                m_solid[place.slot] &&
                (m_ring.gap == 0 || std::abs(place.offset) <= m_ring.halfWidth());
            if (overBrick && entry != Entry::AlreadyInBand)
                return arcImpact(time, place, entry);
            if (!overBrick) {
                const std::optional<Opening> opening = openingAt(place);
                if (!opening)
                    return std::nullopt;
                bool sunk = false;
                const auto impact = edgeImpact(*opening, time, to, sunk);
                if (!sunk)
                    return impact;
            }
            time += std::max(m_disc.radius / length(m_disc.velocity), (to - from) / clearanceLooks);
            entry = Entry::AlreadyInBand;
        }
        return std::nullopt;
    }

    Impact arcImpact(double time, RingShape::Place place, Entry entry) const
    {
        const bool onJoint = m_ring.gap == 0 && place.offset == -m_ring.halfWidth();
        const bool earlierBrickTies = onJoint && place.slot > 0 && m_solid[place.slot - 1];
        const Vec2 outward = normalized(m_disc.at(time));
        return {time, entry == Entry::FromOutside ? outward : -outward, 0,
                place.slot - (earlierBrickTies ? 1 : 0)};
    }

    /// Nothing when the ring has no brick left.
    std::optional<Opening> openingAt(RingShape::Place place) const
    {
        const int count = m_ring.count;
        const auto wrap = [count](int slot) {
            return slot < 0 ? slot + count : (slot < count ? slot : slot - count);
        };
        int before = place.offset < 0 ? place.slot - 1 : place.slot;
        int after = before + 1;
        while (!m_solid[wrap(before)]) {
            if (after - --before > count)
                return std::nullopt;
        }
        while (!m_solid[wrap(after)])
            ++after;
        return Opening{wrap(before), wrap(after), m_ring.slotAngle(before, 0) + m_ring.halfWidth(),
                       (after - before - 1) * m_ring.pitch() + m_ring.gap};
    }

    EdgeDistance distanceToEdge(Vec2 point, Vec2 edge) const
    {
        const Vec2 nearest = edge * std::clamp(dot(point, edge), m_ring.inner, m_ring.outer);
        const double distance = length(point - nearest);
        const Vec2 normal = distance > 0 ? (point - nearest) * (1 / distance) : edge;
        const double surfaceSpeed = m_turnRate * cross(nearest, normal);
        return {normal, distance - m_disc.radius, surfaceSpeed,
                dot(m_disc.velocity, normal) - surfaceSpeed};
    }

    /// Conservative advancement against both edges at once.
    std::optional<Impact> edgeImpact(const Opening& opening, double from, double to,
                                     bool& sunk) const
    {
        const double speed = length(m_disc.velocity);
        const double bend =
            2 * std::abs(m_turnRate) * speed + square(m_turnRate) * (m_ring.outer + m_disc.radius);
        const double arrived = arrivalDistance * m_disc.radius;
        const Vec2 across = direction(opening.width);
        for (double time = from; time <= to;) {
            const Vec2 point = m_disc.at(time);
            const Vec2 first = direction(opening.start + m_ring.spin * time);
            const std::array edges = {distanceToEdge(point, first),
                                      distanceToEdge(point, rotated(first, across))};
            sunk =
                time == from && std::min(edges[0].gap, edges[1].gap) < -touchDepth * m_disc.radius;
            if (sunk)
                break;
            double next = infinity;
            for (int side = 0; side < 2; ++side) {
                const EdgeDistance& edge = edges[side];
                const double safeUntil =
                    time + safeStep(std::max(edge.gap, arrived), edge.opening, bend);
                if (edge.opening < -slidingShare * speed &&
                    (edge.gap <= arrived || safeUntil == time))
                    return Impact{time, edge.normal, edge.surfaceSpeed,
                                  side == 0 ? opening.before : opening.after};
                next = std::min(next, safeUntil);
            }
            time = next > time ? next : std::nextafter(time, infinity);
        }
        return std::nullopt;
    }

    FlyingDisc m_disc; ///< Relative to the ring's centre.
    RingShape m_ring;
    std::span<const std::uint8_t> m_solid;
    double m_limit;
    double m_turnRate; ///< Radians a second.
};

} // namespace

std::optional<Impact> impactWithRing(const FlyingDisc& disc, const RingShape& ring,
                                     std::span<const std::uint8_t> solid, double limit)
{
    assert(std::ssize(solid) == ring.count);
    return RingSweep(disc, ring, solid, limit).firstImpact();
}

} // namespace ringbrick
