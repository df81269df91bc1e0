#include "engine/game/brick_match.h"

#include <array>
#include <map>

namespace ringbrick {

namespace {

using DrawnPlace = std::array<double, 4>;

std::vector<DrawnPlace> placesOfBlocks(const World& world)
{
    std::vector<DrawnPlace> places;
    places.reserve(world.blocks().size());
    for (const Box& box : world.blocks())
        places.push_back({box.center.x, box.center.y, box.half.x, box.half.y});
    return places;
}

std::vector<DrawnPlace> placesOfRings(const World& world)
{
    std::vector<DrawnPlace> places;
    places.reserve(world.rings().size());
    for (const WorldRing& ring : world.rings())
        places.push_back(
            {ring.shape.center.x, ring.shape.center.y, ring.shape.inner, ring.shape.outer});
    return places;
}

/// Only the first `byIndex` may be matched by their index.
std::vector<int> matchPlaces(const std::vector<DrawnPlace>& edited,
                             const std::vector<DrawnPlace>& earlier, int byIndex)
{
    std::vector<int> matches(edited.size(), -1);

    std::multimap<DrawnPlace, int> unmatched;
    for (int index = 0; index < std::ssize(earlier); ++index) {
        if (index < std::ssize(edited) && edited[index] == earlier[index])
            matches[index] = index;
        else
            unmatched.emplace(earlier[index], index);
    }
    for (int index = 0; index < std::ssize(edited); ++index) {
        const auto found = matches[index] < 0 ? unmatched.find(edited[index]) : unmatched.end();
        if (found != unmatched.end()) {
            matches[index] = found->second;

            unmatched.erase(found);
        }
    }
    // A row that has moved by one cell lies largely in its own old places, and is still that row.
    const bool onlyReordered = std::ranges::count(std::span(matches).first(byIndex), -1) == 0;
    for (int index = 0; !onlyReordered && index < byIndex; ++index)
        matches[index] = index;
    return matches;
}

} // namespace

std::vector<int> matchBricks(const World& edited, int editedBlocks, const World& earlier,
                             int earlierBlocks)
{
    std::vector<int> matches = matchPlaces(placesOfBlocks(edited), placesOfBlocks(earlier),
                                           editedBlocks == earlierBlocks ? editedBlocks : 0);
    matches.resize(edited.brickCount(), -1);
    const int ringCount = static_cast<int>(edited.rings().size());
    const std::vector<int> rings =
        matchPlaces(placesOfRings(edited), placesOfRings(earlier),
                    ringCount == std::ssize(earlier.rings()) ? ringCount : 0);
    for (int index = 0; index < ringCount; ++index) {
        if (rings[index] < 0)
            continue;
        const WorldRing& ring = edited.rings()[index];
        const WorldRing& was = earlier.rings()[rings[index]];
        for (int slot = 0; slot < ring.shape.count; ++slot)
            matches[ring.firstBrick + slot] =
                was.firstBrick + (2 * slot + 1) * was.shape.count / (2 * ring.shape.count);
    }
    return matches;
}

} // namespace ringbrick
