#include "engine/game/sprouts.h"

#include "engine/level/groups.h"
#include "engine/level/limits.h"
#include "engine/level/validation.h"

#include <tuple>
#include <utility>

namespace ringbrick {

namespace {

/// The same for blocks of one group and size that stand in one place.
using Spot = std::tuple<std::string, double, double, double, double>;

Spot spotOf(const Block& block)
{
    // Steps that no layout lines up with, so that rounding errors seldom cross one.
    const double step = std::max(std::min(block.w, block.h), limits::smallestLength) / 8.137;
    const Vec2 center = block.center() / step;
    return {block.group, block.w, block.h, std::round(center.x), std::round(center.y)};
}

/// Adds blocks around growing ones.
class Sower {
public:
    explicit Sower(Level& level) : m_level(level), m_places(placesInGroups(level))
    {
        for (int index = 0; const Block& block : level.blocks) {
            m_bySpot.emplace(spotOf(block), index);
            m_lastPlaces[block.group] = m_places[index++];
        }
    }

    std::vector<int> sowAround(int index)
    {
        const Block grower = m_level.blocks[index];
        std::vector<int> around;
        for (const double row : {-1, 0, 1}) {
            for (const double column : {-1, 0, 1}) {
                const Vec2 way = rotated(
                    {column * (grower.w + m_level.gridGap), row * (grower.h + m_level.gridGap)},
                    grower.box().axis);
                if (row != 0 || column != 0)
                    around.push_back(blockAt(grower, way, m_places[index]));
            }
        }
        return around;
    }

private:
    int blockAt(Block sprout, Vec2 way, int place)
    {
        sprout.x += way.x;
        sprout.y += way.y;
        const auto [known, isNew] = m_bySpot.emplace(spotOf(sprout), m_level.blocks.size());
        if (isNew) {
            // In a wave or a train it moves as the brick that it grows from.
            sprout.skip = place - std::exchange(m_lastPlaces[sprout.group], place) - 1;
            sprout.drop.clear();
            sprout.properties.clear();
            m_level.blocks.push_back(std::move(sprout));
        }
        return known->second;
    }

    Level& m_level;
    std::vector<int> m_places;
    std::map<Spot, int> m_bySpot;
    std::map<std::string, int> m_lastPlaces;
};

} // namespace

std::optional<Sprouts> Sprouts::of(const Level& level, std::span<const Kind> kinds)
{
    if (std::ranges::none_of(kinds, &Kind::grows))
        return std::nullopt;
    const KindIndex index(kinds);
    validateShapes(level);
    validateKinds(level, index);
    const BrickOrder designed(level);
    std::vector<BrickRef> growers;
    forEachBrick(level, [&](const LevelBrick& brick) {
        if (index.at(brick.kind).grows && std::ssize(growers) < limits::growersInLevel)
            growers.push_back(designed[brick.number]);
    });
    if (growers.empty())
        return std::nullopt;

    Sprouts sprouts{level};
    Sower sower(sprouts.level);
    for (const BrickRef grower : growers) {
        if (grower.isBlock())
            sprouts.around[grower.index] = sower.sowAround(grower.index);
    }
    for (auto block = std::ssize(level.blocks); block < std::ssize(sprouts.level.blocks); ++block)
        sprouts.dormant.push_back(static_cast<int>(block));
    const BrickOrder order(sprouts.level);
    for (const BrickRef grower : growers) {
        if (grower.isBlock())
            continue;
        Ring& ring = sprouts.level.rings[grower.index];
        for (const int step : {ring.count - 1, 1}) {
            const BrickRef beside{grower.index, (grower.slot + step) % ring.count};
            if (!ring.brickAt(beside.slot)) {
                ring.setBrick(beside.slot, SlotBrick{ring.brickAt(grower.slot)->kind});
                sprouts.dormant.push_back(order.numberOf(beside));
            }
            if (beside != grower)
                sprouts.around[order.numberOf(grower)].push_back(order.numberOf(beside));
        }
    }
    return sprouts;
}

} // namespace ringbrick
