#include "engine/analysis/pinches.h"

namespace ringbrick {
namespace {

constexpr std::size_t mostListed = 200;

/// A ring that is whole and stays so has only its arcs, which push nothing.
bool hasEnds(const BrickSurvey& survey, int ring)
{
    const RingShape& shape = survey.ring(ring);
    const std::span<const int> bricks = survey.bricksOf(ring);
    const auto breaks = [&](int brick) { return !survey.kindOf(brick).indestructible; };
    return !bricks.empty() && (shape.gap > 0 || std::ssize(bricks) < shape.count ||
                               (shape.count > 1 && std::ranges::any_of(bricks, breaks)));
}

/// A hard brick that a group carries.
struct Passer {
    int brick = 0;
    Range range;
};

Pinch pinchOf(const BrickSurvey& survey, int ring, std::span<const Passer> passing)
{
    const int own = survey.lastingBrickOf(ring);
    const double room = 2 * survey.world().ballRadius();
    const Band band = survey.bandOf(ring);
    const Arena& arena = survey.world().arena();
    const Bounds swept = survey.ring(ring).bounds().grown(room);
    Pinch pinch{ring, !arena.isRound() &&
                          (swept.min.x < 0 || swept.min.y < 0 || swept.max.x > arena.width)};
    pinch.againstWall =
        pinch.againstWall || std::ranges::any_of(passing, [&](const Passer& passer) {
            const Range& range = passer.range;
            return range.comesWithin(room, Range::ofDisc(band.center, band.outer)) &&
                   length(range.center - band.center) + range.radius > band.inner - room &&
                   survey.canMeet(own, passer.brick);
        });
    std::vector<int> soft;
    const auto consider = [&](std::span<const int> bricks) {
        for (const int brick : bricks) {
            if (pinch.against.size() == mostListed)
                return;
            if (survey.comesNear(brick, band, room) && survey.canMeet(own, brick))
                (isHard(survey.kindOf(brick)) ? pinch.against : soft).push_back(brick);
        }
    };
    consider(survey.blocksNear(ring, room));
    for (int other = 0; other < survey.ringCount(); ++other) {
        if (survey.carrierOfRing(other) == stillBody && !survey.moveAsOne(ring, other) &&
            band.gapTo(survey.bandOf(other).seenFrom(band.center)) < room)
            consider(survey.bricksOf(other));
    }
    soft.resize(std::min(soft.size(), mostListed - pinch.against.size()));
    pinch.against.insert(pinch.against.end(), soft.begin(), soft.end());
    return pinch;
}

} // namespace

bool isHard(const Kind& kind)
{
    return kind.indestructible || kind.mostHits() > 4;
}

std::vector<Pinch> findPinches(const BrickSurvey& survey)
{
    std::vector<Passer> passing;
    for (const int brick : survey.bricks()) {
        if (survey.isCarried(brick) && isHard(survey.kindOf(brick)))
            passing.push_back({brick, survey.rangeOf(brick)});
    }
    std::vector<Pinch> pinches;
    for (int ring = 0; ring < survey.ringCount(); ++ring) {
        if (survey.carrierOfRing(ring) != stillBody || !survey.turns(ring) ||
            !hasEnds(survey, ring))
            continue;
        if (Pinch pinch = pinchOf(survey, ring, passing);
            pinch.againstWall || !pinch.against.empty())
            pinches.push_back(std::move(pinch));
    }
    return pinches;
}

} // namespace ringbrick
