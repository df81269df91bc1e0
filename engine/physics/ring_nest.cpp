#include "engine/physics/ring_nest.h"

#include "engine/geometry/advancement.h"

#include <numeric>

namespace ringbrick {

namespace {

/// Whether impactWithRing() finds the same impact under any limit that is not before it, so that
/// the order of the search cannot change a game. The looks for a sunk ball's way out of a very long
/// band are spaced by the limit.
bool ignoresLimit(const RingShape& ring, double ballRadius)
{
    const double halfChordSquared =
        square(ring.outer + ballRadius) - square(std::max(ring.inner - ballRadius, 0.0));
    return 4 * halfChordSquared < square((clearanceLooks - 1) * ballRadius);
}

} // namespace

std::shared_ptr<const RingNest> RingNest::of(std::span<const WorldRing> rings, double ballRadius)
{
    if (rings.empty())
        return nullptr;
    std::vector<int> order(rings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [=](int ring) { return std::pair(rings[ring].shape.inner, ring); });
    const auto nest = std::make_shared<RingNest>();
    nest->m_center = rings.front().shape.center;
    const double margin = touchDepth * ballRadius / 2;
    double lastOuter = 0;
    for (const int index : order) {
        const RingShape& ring = rings[index].shape;
        if (ring.center != nest->m_center || ring.outer < lastOuter ||
            !ignoresLimit(ring, ballRadius))
            return nullptr;
        lastOuter = ring.outer;
        const double hole = ring.inner - ballRadius;
        const double rim = ring.outer + ballRadius;
        nest->m_bands.push_back({index, square(std::max(hole - margin, 0.0)),
                                 hole > 0 ? square(hole + margin) : -1, square(rim - margin),
                                 square(rim + margin)});
    }
    return nest;
}

} // namespace ringbrick
