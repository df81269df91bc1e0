#include "engine/analysis/pinches.h"

namespace ringbrick {
namespace {

constexpr std::size_t mostListed = 200;

/// A ring that is whole and stays so has only its arcs, which push nothing.
bool hasEnds(const Layout& layout, int ring)
{
    const RingShape& shape = layout.ring(ring);
    const std::span<const int> bricks = layout.bricksOf(ring);
    const auto breaks = [&](int brick) { return !layout.kindOf(brick).indestructible; };
    return !bricks.empty() && (shape.gap > 0 || std::ssize(bricks) < shape.count ||
                               (shape.count > 1 && std::ranges::any_of(bricks, breaks)));
}

Pinch pinchOf(const Layout& layout, int ring)
{
    const double room = 2 * layout.world().ballRadius();
    const Band band = layout.bandOf(ring);
    const Arena& arena = layout.world().arena();
    const Bounds swept = layout.ring(ring).bounds().grown(room);
    Pinch pinch{ring, !arena.isRound() &&
                          (swept.min.x < 0 || swept.min.y < 0 || swept.max.x > arena.width)};
    std::vector<int> soft;
    const auto consider = [&](std::span<const int> bricks) {
        for (const int brick : bricks) {
            if (pinch.against.size() == mostListed)
                return;
            if (layout.comesNear(brick, band, room))
                (isHard(layout.kindOf(brick)) ? pinch.against : soft).push_back(brick);
        }
    };
    consider(layout.blocksNear(ring, room));
    for (int other = 0; other < layout.ringCount(); ++other) {
        if (!layout.moveAsOne(ring, other) &&
            band.gapTo(layout.bandOf(other).seenFrom(band.center)) < room)
            consider(layout.bricksOf(other));
    }
    soft.resize(std::min(soft.size(), mostListed - pinch.against.size()));
    pinch.against.insert(pinch.against.end(), soft.begin(), soft.end());
    return pinch;
}

} // namespace

bool isHard(const Kind& kind)
{
    return kind.indestructible || kind.hits > 4;
}

std::vector<Pinch> findPinches(const Layout& layout)
{
    std::vector<Pinch> pinches;
    for (int ring = 0; ring < layout.ringCount(); ++ring) {
        if (!layout.turns(ring) || !hasEnds(layout, ring))
            continue;
        if (Pinch pinch = pinchOf(layout, ring); pinch.againstWall || !pinch.against.empty())
            pinches.push_back(std::move(pinch));
    }
    return pinches;
}

} // namespace ringbrick
