#pragma once

#include "engine/physics/world.h"

namespace ringbrick {

/// Rings about one centre, each further out than the last. A flight meets them inwards from where
/// it starts and then outwards, so a near hit spares the search of all that lie behind it.
class RingNest {
public:
    /// Null when the rings are no such nest.
    static std::shared_ptr<const RingNest> of(std::span<const WorldRing> rings, double ballRadius);

    /// Calls `visit(ring)` for those that the flight may meet up to time `limit`, which `visit` may
    /// lower.
    template <class Visit>
    void walk(const FlyingDisc& flight, const double& limit, const Visit& visit) const
    {
        const Vec2 start = flight.position - m_center;
        const double startSquared = dot(start, start);
        const double closing = -dot(start, flight.velocity);
        const auto squaredAt = [&](double time) {
            const Vec2 point = start + flight.velocity * time;
            return dot(point, point);
        };
        const auto around = std::ranges::partition_point(
            m_bands, [=](const Band& band) { return startSquared > band.inHoleUpTo; });
        const double nearestTime = std::max(closing, 0.0) / dot(flight.velocity, flight.velocity);
        for (auto band = std::make_reverse_iterator(around); band != m_bands.rend(); ++band) {
            if ((closing <= 0 && startSquared >= band->outsideFrom) ||
                squaredAt(std::min(nearestTime, limit)) > band->clearOutside)
                break;
            visit(band->ring);
        }
        for (auto band = around; band != m_bands.end() && squaredAt(limit) >= band->clearInside;
             ++band)
            visit(band->ring);
    }

private:
    /// Squared distances of a ball's centre. Each is a little to the safe side of touching.
    struct Band {
        int ring = 0;
        double clearInside = 0;
        double inHoleUpTo = 0;
        double outsideFrom = 0;
        double clearOutside = 0;
    };

    Vec2 m_center;
    std::vector<Band> m_bands;
};

} // namespace ringbrick
