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

/// More than roughTurnsOf() is ever out by.
constexpr double roughDegrees = 0.01;

/// The angle of `vector` as a share of the circle; not a number for the zero vector.
double roughTurnsOf(Vec2 vector)
{
    const Lanes size(std::abs(vector.x), std::abs(vector.y));
    const Lanes swapped(size[1], size[0]);
    const Lanes slope = min(size, swapped) / max(size, swapped);
    const Lanes squared = slope * slope;
    // A least-squares fit to the arctangent from 0 to 1.
    const Lanes flat = slope * ((0.1590384 - squared * 0.0511573) +
                                squared * squared * (0.0233345 - squared * 0.0062284));
    const Lanes inQuadrant = ifLess(size, swapped, 0.25 - flat, flat);
    return std::copysign(ifLess(vector.x, 0, 0.5 - inQuadrant, inQuadrant)[0], vector.y);
}

enum class Entry { FromOutside, FromHole, AlreadyInBand };

/// A run of empty angle between two bricks.
struct Opening {
    int before = 0; ///< The slot on its anticlockwise side.
    int after = 0;
    double start = 0; ///< Degrees at time 0.
    double width = 0;
};

/// To each of an opening's two edges.
struct EdgeDistances {
    Lanes normalX;
    Lanes normalY;
    Lanes gap;
    Lanes surfaceSpeed;
    Lanes opening; ///< How fast the gap grows.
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
            const RingShape::Place place = placeAt(time);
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

    /// A rough angle takes a third of the time, and serves wherever it is not close to a border.
    RingShape::Place placeAt(double time) const
    {
        const double rotation = m_ring.rotationAt(time);
        const double turns = roughTurnsOf(m_disc.at(time)) - rotation * (1.0 / 360);
        const double slots = (turns - nearestWhole(turns - 0.5)) * m_ring.count;
        const double slot = nearestWhole(slots - 0.5);
        const double offset = (slots - slot - 0.5) * m_ring.pitch();
        const double toBorder = std::min(std::abs(std::abs(offset) - m_ring.halfWidth()),
                                         m_ring.pitch() / 2 - std::abs(offset));
        if (toBorder > roughDegrees && std::abs(rotation) < 1e6)
            return {static_cast<int>(slot), offset};
        return m_ring.placeOf(m_disc.at(time), time);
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

    EdgeDistances distancesToEdges(Vec2 point, Vec2 first, Vec2 second) const
    {
        const Lanes edgeX(first.x, second.x);
        const Lanes edgeY(first.y, second.y);
        const Lanes along = min(max(point.x * edgeX + point.y * edgeY, m_ring.inner), m_ring.outer);
        const Lanes awayX = point.x - edgeX * along;
        const Lanes awayY = point.y - edgeY * along;
        const Lanes distance = sqrt(awayX * awayX + awayY * awayY);
        const Lanes normalX = ifLess(0, distance, awayX * (1 / distance), edgeX);
        const Lanes normalY = ifLess(0, distance, awayY * (1 / distance), edgeY);
        const Lanes surfaceSpeed = m_turnRate * (edgeX * along * normalY - edgeY * along * normalX);
        return {normalX, normalY, distance - m_disc.radius, surfaceSpeed,
                m_disc.velocity.x * normalX + m_disc.velocity.y * normalY - surfaceSpeed};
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
            const EdgeDistances edges = distancesToEdges(point, first, rotated(first, across));
            const double leastGap = std::min(edges.gap[0], edges.gap[1]);
            sunk = time == from && leastGap < -touchDepth * m_disc.radius;
            if (sunk)
                break;
            const Lanes safeUntil = time + safeStep(max(edges.gap, arrived), edges.opening, bend);
            const double next = std::min(safeUntil[0], safeUntil[1]);
            if (leastGap <= arrived || next == time) {
                for (const int side : {0, 1}) {
                    if (edges.opening[side] < -slidingShare * speed &&
                        (edges.gap[side] <= arrived || safeUntil[side] == time))
                        return Impact{time,
                                      {edges.normalX[side], edges.normalY[side]},
                                      edges.surfaceSpeed[side],
                                      side == 0 ? opening.before : opening.after};
                }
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
