#include "engine/analysis/brick_survey.h"

namespace ringbrick {

namespace {

Level withoutMotion(Level level)
{
    for (auto& [name, group] : level.groups)
        group.motion.reset();
    return level;
}

} // namespace

BrickSurvey::BrickSurvey(const Pack& pack, const Level& level)
    : m_movingWorld(level, Boundary::Open), m_carriers(level),
      m_world(m_carriers.areStill() ? m_movingWorld : World(withoutMotion(level), Boundary::Open)),
      m_bricks(level, pack.kinds, ItemSet(pack.items)), m_links(level, KindIndex(pack.kinds)),
      m_paddle(level), m_isStepped(level.collision != CollisionMethod::Exact)
{
    for (int block = 0; block < std::ssize(level.blocks); ++block)
        m_carrierOf.push_back(m_carriers.indexOfBlock(block));
    for (const Ring& ring : level.rings)
        m_carrierOf.insert(m_carrierOf.end(), ring.count, m_carriers.indexOfGroup(ring.group));
    m_shapes.reserve(level.brickCount());
    for (int brick = 0; brick < m_world.brickCount(); ++brick) {
        m_place.push_back(static_cast<int>(m_present.size()));
        if (m_world.isSolid(brick)) {
            m_present.push_back(brick);
            m_shapes.emplace_back(m_world, brick, 0);
        }
    }
    m_place.push_back(static_cast<int>(m_present.size()));
    const auto outlastsClearing = [this](int brick) { return !m_links.staysGone(brick); };
    for (int index = 0; index < ringCount(); ++index) {
        const std::span<const int> own = bricksOf(index);
        m_lastingBricks.push_back(own.empty() ? -1 : std::ranges::max(own, {}, outlastsClearing));
    }
}

std::span<const int> BrickSurvey::bricksOf(int ring) const
{
    const auto& [shape, first] = m_world.rings()[ring];
    return bricks().subspan(m_place[first], m_place[first + shape.count] - m_place[first]);
}

std::vector<int> BrickSurvey::blocksNear(int ring, double distance) const
{
    const Bounds area = this->ring(ring).bounds().grown(distance);
    const Vec2 field = m_world.field().size();
    // The grid lists a block once for each of its cells, which only pays for a small ring.
    std::vector<int> blocks;
    if (area.size().x * area.size().y > field.x * field.y / 16) {
        blocks.assign(m_present.begin(), m_present.begin() + std::ssize(m_world.blocks()));
    } else {
        m_world.grid().search(area, [&](int block) { blocks.push_back(block); });
        std::ranges::sort(blocks);
        blocks.erase(std::ranges::unique(blocks).begin(), blocks.end());
    }
    std::erase_if(blocks, [&](int block) { return carrierOf(block) != carrierOfRing(ring); });
    return blocks;
}

Range BrickSurvey::rangeOf(int brick, int viewer) const
{
    const int index = m_world.ringOf(brick);
    const Range drawn = turns(index) ? Range::ofDisc(ring(index).center, ring(index).outer)
                                     : Range::of(shapeOf(brick).bounds());
    return m_carriers.at(carrierOf(brick)).rangeOf(drawn, m_carriers.at(viewer));
}

Band BrickSurvey::sweptFrom(Vec2 point, int brick) const
{
    if (const int index = m_world.ringOf(brick); turns(index))
        return bandOf(index).seenFrom(point);
    return {point, std::max(shapeOf(brick).signedDistance(point), 0.0),
            shapeOf(brick).farthestDistance(point)};
}

Bounds BrickSurvey::sweptBounds(int brick) const
{
    const int index = m_world.ringOf(brick);
    return turns(index) ? ring(index).bounds() : shapeOf(brick).bounds();
}

std::pair<double, double> BrickSurvey::sweptDepths(int brick) const
{
    if (m_paddle.isRound()) {
        const Band swept = sweptFrom({}, brick);
        return {swept.inner, swept.outer};
    }
    const Bounds bounds = sweptBounds(brick);
    return {bounds.min.y, bounds.max.y};
}

bool BrickSurvey::comesNear(int brick, const Band& band, double distance) const
{
    const BrickShape& shape = shapeOf(brick);
    // Most blocks are plainly too far.
    if (brick < std::ssize(m_world.blocks()) &&
        band.signedDistance(shape.center()) > shape.reach() + distance)
        return false;
    return band.gapTo(sweptFrom(band.center, brick)) < distance;
}

} // namespace ringbrick
